-- Aseprite's files and its exported sheets as images: their pixels, their faults and their reloads.

local aseprite = require "aseprite"
local support = require "support"
local swatches = require "swatches"
local zips = require "zips"
local case, equal, write = support.case, support.equal, support.write
local cel, file, layer, pixels = aseprite.cel, aseprite.file, aseprite.layer, swatches.pixels

local GROUP = aseprite.GROUP

-- A cel with one row of pixels.
local function row(index, letters, more)
  more = more or {}
  more[1], more.layer, more.w = pixels(letters), index, #letters
  return cel(more)
end

-- Each image is { name, the letters of its first frame, of its second, ... }.
local function expect_frames(images, pack)
  local lines = {}
  for y, image in ipairs(images) do
    for frame = 1, #image - 1 do
      local line = "draw.image(%d, %d, %q, { frame = %d })"
      lines[#lines + 1] = line:format(20 * frame, 20 * y, image[1], frame)
    end
  end
  swatches.game('hud "frames" { draw = function() ' .. table.concat(lines, "\n") .. " end }")
  local read = swatches.shoot(pack and pack() or "toy", "--ticks=0")
  for y, image in ipairs(images) do
    for frame = 1, #image - 1 do
      local wanted = image[frame + 1]
      local got = read(20 * frame, 20 * y, #wanted:match("%S+"), select(2, wanted:gsub("%S+", "")))
      equal(image[1] .. ": " .. got, image[1] .. ": " .. wanted)
    end
  end
end

-- Each sprite is { name, what `aseprite.file` takes, the letters of each frame }.
local function expect_flattened(sprites)
  for _, sprite in ipairs(sprites) do
    write("toy/assets/" .. sprite[1], file(table.remove(sprite, 2)))
  end
  expect_frames(sprites)
end

case("layers are flattened from the bottom, without the hidden ones", function()
  local hidden = {
    layer(),
    layer { flags = aseprite.HIDDEN },
    layer { flags = aseprite.REFERENCE },
    layer { flags = aseprite.HIDDEN, type = GROUP },
    layer { depth = 1, type = GROUP },
    layer { depth = 2 },
    layer { type = GROUP },
    layer { depth = 1 },
    row(0, "rr"),
    row(1, "gg"),
    row(2, "gg"),
    row(5, "gg"),
    row(7, ".b", { raw = true }),
  }
  local moved = { layer(), cel { pixels("rgb ywr"), w = 3, h = 2, x = -1, y = 1 } }
  local linked = { w = 2, { layer(), row(0, "rg") }, {}, { cel { link = 0, x = 1 } } }
  local behind = { layer(), layer(), layer(), row(0, "rr."), row(1, ".gg") }
  behind[#behind + 1] = row(2, "bbb", { z = -1 })
  expect_flattened({
    { "hidden.aseprite", { w = 2, hidden }, "rb" },
    { "moved é.ase", { w = 3, h = 2, moved }, "... gb. ..." },
    { "linked.aseprite", linked, "rg", "..", ".r" },
    { "behind.aseprite", { w = 3, behind }, "bgg" },
  })
end)

case("opacity and blend modes count, and a group's only if the file says so", function()
  local faint = { layer { opacity = 128 }, row(0, "r") }
  local group = { layer { type = GROUP, opacity = 128 }, layer { depth = 1 }, layer { depth = 1 } }
  table.move({ row(1, "g"), row(2, "r") }, 1, 2, 4, group)
  local function mixed(mode)
    return { w = 3, { layer(), layer { mode = mode }, row(0, "yg."), row(1, "rrb") } }
  end
  expect_flattened({
    { "layer.aseprite", { faint }, "h" },
    { "old.aseprite", { flags = 0, faint }, "r" },
    { "cel.aseprite", { { layer(), row(0, "r", { opacity = 128 }) } }, "h" },
    { "group.aseprite", { flags = 3, group }, "h" },
    { "passed.aseprite", { group }, "r" },
    { "multiply.aseprite", mixed(1), "r.b" },
    { "difference.aseprite", mixed(10), "gyb" },
  })
end)

case("grey, indexed and tilemap layers are drawn", function()
  local palette = aseprite.palette({ pixels("r"), pixels("g"), "\255\0\0\128" })
  local indices = cel { "\0\1\2", w = 3 }
  local function indexed(colors, flags, second)
    local first = { colors, layer { flags = flags }, indices }
    return { w = 3, bits = 8, transparent = 1, first, second }
  end
  local swapped = { aseprite.palette({ pixels("b") }), cel { link = 0 } }
  local old_palette = aseprite.chunk(4, "\1\0\0\3" .. "\0\0\255" .. "\0\0\0" .. "\255\255\0")
  local tiles = { 1, 0, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29, 1 | 1 << 29 | 1 << 31 }
  local tilemap = { aseprite.tileset(2, pixels("rg by")), layer { type = aseprite.TILEMAP } }
  tilemap[3] = cel { tiles = tiles, w = 6 }
  expect_flattened({
    { "grey.aseprite", { w = 2, bits = 16, { layer(), cel { "\255\255\255\0", w = 2 } } }, "w." },
    { "indexed.aseprite", indexed(palette, 1, swapped), "r.h", "b.h" },
    { "background.aseprite", indexed(palette, aseprite.BACKGROUND), "rgh" },
    { "old.aseprite", indexed(old_palette), "b.y" },
    { "tiles.aseprite", { w = 12, h = 2, tilemap }, "rg..grbyrbbr by..ybrggyyg" },
  })
end)

local FRAMES = {
  '"frame": { "x": 0, "y": 0, "w": 2, "h": 2 }, "duration": 50',
  [["frame": { "x": 2, "y": 0, "w": 1, "h": 1 }, "trimmed": true, "duration": 200,
    "spriteSourceSize": { "x": 1, "y": 1, "w": 1, "h": 1 }, "sourceSize": { "w": 2, "h": 2 }]],
  '"frame": { "x": 0, "y": 0, "w": 2, "h": 2 }, "rotated": true',
}

local META = [["meta": { "image": "C:\\art\\héro sheet.png", "frameTags": [
  { "name": "hit", "from": 0, "to": 1, "direction": "reverse", "repeat": "2" } ] }]]

local ARRAY = ('{ "frames": [ { %s } ],\n%s }'):format(table.concat(FRAMES, " },\n{ "), META)
local KEYED = ('"z": { %s }, "b": { %s }, "a": { %s }'):format(table.unpack(FRAMES))
local HASH = ('{ "frames": { %s }, %s }'):format(KEYED, META)

local function write_sheet(json)
  swatches.game()
  swatches.png("toy/assets/art/héro sheet.png", "rgw by.")
  write("toy/assets/art/hero.json", json)
end

case("a sheet's JSON is an image, as an array or a hash, and from a zip", function()
  write_sheet(ARRAY)
  write("toy/assets/art/hash.json", "\239\187\191" .. HASH:gsub("\n", " \t\r\n") .. "\r\n")
  write("toy/assets/notes.json", '{ "frames": 3, ')
  write("toy/assets/dot.aseprite", file { { layer(), row(0, "r") } })
  expect_frames({
    { "art/hero.json", "rg by", ".. .w", "gy rb" },
    { "art/hash.json", "rg by", ".. .w", "gy rb" },
    { "art/héro sheet.png", "rgw by." },
    { "dot.aseprite", "r" },
  }, function()
    zips.make("toy.zip", "toy")
    return "toy.zip"
  end)
end)

case("a sheet's JSON gives the durations and the tags", function()
  write_sheet(HASH)
  write("toy/tests/hit.lua", [[scenario "hit" { run = function(t)
    local e = world.spawn("thing", 0, 0, { sprite = { animation = "art/hero.json#hit" } })
    local hit = defs.animation["art/hero.json#hit"]
    t:equal({ hit.frames, hit.w, hit.loop, hit.durations }, { 2, 2, false, { 0.05, 0.2 } })
    local sprite, shown = e.sprite, ""
    while not sprite.finished do
      t:step()
      shown = shown .. sprite.current_frame
    end
    t:equal(shown, ("2"):rep(11) .. "111" .. ("2"):rep(12) .. "1111")
  end }]])
  support.run(0, { "test", "toy" })
end)

case("a file that is truncated, damaged, unsupported or too large is named as that", function()
  local sound = file { { layer(), row(0, "r") }, { row(0, "g") } }
  local vast = { w = 4096, h = 4096, flags = 3, {} }
  for i = 1, 20 do
    vast[1][i] = layer { type = GROUP }
  end
  local faults = {
    { "", "this Aseprite file ends too soon, in its header" },
    { sound:sub(1, -2), "this Aseprite file ends too soon, in frame 2 of 2" },
    { "\x89PNG\r\n\26\n", "this is not an Aseprite file, but a PNG" },
    { sound:sub(1, -2) .. "?", 'frame 2 of the layer "Ink" has damaged pixels' },
    {
      file { { layer(), cel { "", w = 9000, h = 9000 } } },
      'frame 1 of the layer "Ink" has damaged',
    },
    {
      file { { row(3, "r") } },
      "this Aseprite file is damaged: in frame 1, a cel is on a layer that",
    },
    {
      file { { layer(), cel { link = 0 } } },
      "this Aseprite file is damaged: in frame 1, a cel is linked",
    },
    {
      file { { layer { mode = 40 } } },
      "this Aseprite file has the blend mode 40, which Loam does not",
    },
    { file { bits = 24, {} }, "this Aseprite file has a colour depth of 24" },
    { file { w = 5000, {} }, "this image is 5000 by 1; the limit is 4096 a side" },
    {
      file { w = 4096, h = 4096, {}, {}, {}, {}, {} },
      "this sprite has 5 frames of 4096 by 4096; the limit",
    },
    { file(vast), "this sprite's visible layers come to more than the limit" },
    { ARRAY:sub(1, -40), "this sprite sheet's JSON ends too soon", ".json" },
    { ARRAY:gsub('true,', "true,,"), "line 2: this sprite sheet is not valid JSON", ".json" },
    {
      ARRAY:gsub('"x": 2', '"x": -2'),
      "frame 2: frame.x: expected a whole number from 0",
      ".json",
    },
    {
      ARRAY:gsub('"x": 2', '"x": 3'),
      "frame 2 reaches outside héro sheet.png, which is 3 by 2",
      ".json",
    },
    { ARRAY:gsub('"to": 1', '"to": 3'), "tag 1: to: expected a whole number from 0 to 2", ".json" },
    {
      ARRAY:gsub("sheet.png", "gone.png"),
      "meta.image: héro gone.png, which must be in the",
      ".json",
    },
  }
  write_sheet(ARRAY)
  local wanted = {}
  for i, fault in ipairs(faults) do
    local path = ("toy/assets/art/%d%s"):format(i, fault[3] or ".aseprite")
    write(path, fault[1])
    wanted[i] = path .. ": " .. fault[2]
  end
  local errors = support.refused_promptly({ "check", "toy" }, table.unpack(wanted))
  equal(select(2, errors:gsub("toy/assets/", "")), #faults)
end)

case("saving a file, or a sheet's JSON, reloads it in the running game", function()
  local function save(width, tag)
    write("toy/assets/a.aseprite", file { w = width, { aseprite.tags { { tag, 0, 0 } } }, {} })
  end
  write_sheet(ARRAY)
  save(3, "walk")
  swatches.game([[
    local said
    hud "probe" { draw = function()
      local now = draw.image_size("a.aseprite") .. " " .. draw.image_size("art/hero.json")
        .. (defs.animation["a.aseprite#run"] and " runs" or "")
      if now ~= said then said = now print("<" .. now .. ">") end
    end }
  ]])
  local words = { "play", "toy", "--renderer=software", "--size=480x270" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  local game = support.start(words)
  equal(game:expect("<(.-)>\n"), "3 2")
  save(5, "run")
  equal(game:expect("<(.-)>\n"), "5 2 runs")
  local wider = ARRAY:gsub('"sourceSize": { "w": 2', '"sourceSize": { "w": 7')
  write("toy/assets/art/hero.json", wider)
  equal(game:expect("<(.-)>\n"), "5 7 runs")
end)

support.main()
