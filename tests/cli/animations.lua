-- What sprites show: animations from grids and tags, directions, pivots, flashes and blending.
-- Their timing and events are scenarios, in tests/packs/animations.

local aseprite = require "aseprite"
local support = require "support"
local swatches = require "swatches"
local case, equal, write = support.case, support.equal, support.write

-- An Aseprite file of one layer. Each frame is given as letters, and `chunks` go in the first.
local function write_sprite(name, frames, ...)
  local sprite = { w = #frames[1]:match("%S+"), h = select(2, frames[1]:gsub("%S+", "")) }
  for i, letters in ipairs(frames) do
    sprite[i] = i == 1 and { aseprite.layer(), ... } or {}
    table.insert(sprite[i], aseprite.cel { swatches.pixels(letters), w = sprite.w, h = sprite.h })
  end
  write("toy/assets/" .. name, aseprite.file(sprite))
end

-- Each entity is { its components, the letters around its foot }. The letters are centred on the
-- foot, or end there if they are one row.
local function expect_drawn(script, entities)
  local lines = { script, 'command "go" { run = function()' }
  lines[3] = 'world.spawn("thing", 0, 0, { camera = {} })'
  for i, entity in ipairs(entities) do
    lines[#lines + 1] = ('world.spawn("thing", %d, 0, { %s })'):format(i - 15, entity[1])
  end
  swatches.game(table.concat(lines, "\n") .. "\nend }")
  local read = swatches.shoot("toy", "--exec=go", "--ticks=0")
  for i, entity in ipairs(entities) do
    local w, h = #entity[2]:match("%S+"), select(2, entity[2]:gsub("%S+", ""))
    local got = read(248 + 16 * (i - 15) - w // 2, 135 - (h + 1) // 2, w, h)
    equal(entity[1] .. ": " .. got, entity[1] .. ": " .. entity[2])
  end
end

local function facing(animation, direction, letters)
  local text = "sprite = { animation = %q }, facing = { direction = %q, ways = 8 }"
  return { text:format(animation, direction), letters }
end

case("tags are chosen by direction, and a missing one takes the nearest or a mirror", function()
  local tags = {
    { "walk_right", 0, 0 },
    { "walk_up", 1, 1 },
    { "walk-Down", 2, 2 },
    { "Walk Down", 2, 2 },
    { "aim_up_left", 1, 1 },
    { "aim_down", 2, 2 },
    { "sit", 0, 0 },
    { "hop_left", 0, 0 },
  }
  write_sprite("a.aseprite", { "rw", "gw", "bw" }, aseprite.tags(tags))
  expect_drawn("", {
    facing("a.aseprite#walk", "right", "rw"),
    facing("a.aseprite#walk", "left", "wr"),
    facing("a.aseprite#walk", "up", "gw"),
    facing("a.aseprite#walk", "down", "bw"),
    facing("a.aseprite#walk", "up_right", "rw"),
    facing("a.aseprite#walk", "down_left", "wr"),
    facing("a.aseprite#Walk", "up", "bw"),
    facing("a.aseprite#walk_up", "right", "gw"),
    facing("a.aseprite#aim", "up_left", "gw"),
    facing("a.aseprite#aim", "right", "wg"),
    facing("a.aseprite#aim", "down_right", "bw"),
    facing("a.aseprite#sit", "up", "rw"),
    facing("a.aseprite#sit", "up_left", "wr"),
    facing("a.aseprite#hop", "right", "wr"),
    facing("a.aseprite#hop_left", "left", "rw"),
  })
end)

case("a grid is cut by row, cell, order and direction, and any frame can be chosen", function()
  swatches.png("toy/assets/grid.png", "rrggbb rwgwbw ryyywy")
  write_sprite("a.aseprite", { "rw", "gw", "bw" })
  expect_drawn([[
    animation "row" { image = "grid.png", w = 2, h = 1, row = 2 }
    animation "run_on" { extends = "row", first = 3, frames = 3 }
    animation "picked" { extends = "row", order = { 3, 1 } }
    animation "ways" { image = "grid.png", frames = 3, directions = { "down", "right", "up" } }
    animation "tail" { image = "a.aseprite", first = 2, fps = 1 }
  ]], {
    { 'sprite = { animation = "row", time = 0.25 }', "bw" },
    { 'sprite = { animation = "row", time = 0.35 }', "rw" },
    { 'sprite = { animation = "run_on", frame = 3 }', "yy" },
    { 'sprite = { animation = "picked" }', "bw" },
    { 'sprite = { animation = "picked", frame = 4 }', "rw" },
    facing("ways", "down", "rr"),
    facing("ways", "left", "wr"),
    facing("ways", "up", "ry"),
    { 'sprite = { animation = "tail", time = 1.5 }', "bw" },
    { 'sprite = { animation = "a.aseprite", time = 0.15 }', "gw" },
    { 'sprite = { image = "a.aseprite" }', "rw" },
    { 'sprite = { image = "a.aseprite", frame = 3 }', "bw" },
    { 'figure = { parts = { { image = "a.aseprite", x = -1, frames = 3, phase = 0.5 } } }', "gw" },
  })
end)

case("a sprite stands on its pivot, and turns, grows and mirrors about it", function()
  swatches.png("toy/assets/a.png", "rg by")
  write_sprite("a.aseprite", { "rg by", "ww ww" }, aseprite.pivot(2, 0))
  local corner = 'sprite = { image = "a.png", pivot = { 0, 2 }, %s }'
  expect_drawn('animation "hung" { image = "a.png", pivot = { 1, 0 } }', {
    { 'sprite = { image = "a.png" }', ".rg. .by. .... ...." },
    { corner:format(""), "..rg ..by .... ...." },
    { corner:format("angle = math.pi / 2"), "gy.. rb.. .... ...." },
    { corner:format("scale_x = 2"), "....rrgg ....bbyy ........ ........" },
    { corner:format("") .. ', facing = { direction = "left" }', "gr.. yb.. .... ...." },
    { 'sprite = { animation = "hung" }', ".... .... .rg. .by." },
    { 'sprite = { animation = "hung", pivot = { 1, 1 } }', ".... .rg. .by. ...." },
    { 'sprite = { image = "a.aseprite" }', ".... .... rg.. by.." },
    { 'sprite = { animation = "a.aseprite" }', ".... .... rg.. by.." },
  })
end)

case("a flash whitens only the sprite's own pixels, and an additive sprite adds light", function()
  swatches.png("toy/assets/a.png", "r.g.")
  local red = 'figure = { parts = { { w = 4, h = 1, x = -2, color = "#f00" } } }, '
  expect_drawn("", {
    { 'sprite = { image = "a.png", flash = 1 }', "w.w." },
    { red .. 'sprite = { image = "a.png" }', "rrgr" },
    { red .. 'sprite = { image = "a.png", blend = "add" }', "rryr" },
  })
end)

case("a mask follows the frame that is shown, its direction and its pivot", function()
  local tags = aseprite.tags { { "poke_right", 0, 1 }, { "poke_up", 2, 2 } }
  write_sprite("a.aseprite", { "r... ....", "...r ....", ".... .r.." }, tags)
  swatches.game([[
    component "speck" { fields = { hits = 0 } }
    collision "hit" { who = "speck", touches = "mask", on_enter = function(a) a.speck.hits = 1 end }
  ]])
  write("toy/tests/mask.lua", [[scenario "mask" { run = function(t)
    local sprite = { animation = "a.aseprite#poke", pivot = { 2, 2 }, rate = 0 }
    local e = world.spawn("thing", 0, 0, { sprite = sprite, mask = {}, facing = { ways = 4 } })
    local function touched()
      local found = {}
      for x = 0, 3 do
        for y = 0, 1 do
          local at = { size = { w = 0.02, h = 0.02 }, speck = {} }
          found[x .. y] = world.spawn("thing", (x + 6.3) / 16, (y + 0.3) / 16, at)
        end
      end
      t:step()
      local places = ""
      for place, speck in pairs(found) do
        places = places .. (speck.speck.hits > 0 and place or "")
        world.destroy(speck)
      end
      return places
    end
    t:equal(touched(), "01")
    e.sprite.time = 0.15
    t:equal(touched(), "31")
    e.facing.direction = "left"
    t:equal(touched(), "01")
    e.facing.direction = "up"
    t:equal(touched(), "10")
    e.sprite.pivot = { 0, 2 }
    t:equal(touched(), "30")
  end }]])
  support.run(0, { "test", "toy" })
end)

case("two packs may each have a file of the same name, and a mod can patch a game's tag", function()
  local function save(pack, ...)
    local tags = aseprite.tags { { "hit", 0, 1, 0, 1 } }
    write(pack .. "/assets/a.aseprite", aseprite.file { { tags }, { milliseconds = ... } })
  end
  swatches.game('assemblage "ours" { sprite = { animation = "a.aseprite#hit" } }')
  save("toy", 100)
  save("mod", 900)
  write("mod/pack.lua", 'return { depends = { "toy" } }')
  write("mod/scripts/mod.lua", [[
    assemblage "theirs" { sprite = { animation = "a.aseprite#hit" } }
    patch.animation "toy:a.aseprite#hit" { durations = 0.25 }
  ]])
  write("mod/tests/mod.lua", [[scenario "lengths" { run = function(t)
    local ours, theirs = world.spawn("ours", 0, 0), world.spawn("theirs", 0, 0)
    t:wait(2)
    t:equal({ ours.sprite.time, theirs.sprite.time }, { 0.5, 1 })
  end }]])
  support.run(0, { "test", "mod", "--game=toy" })
  support.lacks(select(2, support.run(0, { "check", "mod", "--game=toy" })), "warning")
end)

case("an animation or a sprite that does not fit its image is refused, at its line", function()
  swatches.png("toy/assets/grid.png", "rrggbb rwgwbw")
  write_sprite("a.aseprite", { "r", "g" }, aseprite.tags { { "walk", 0, 1 } })
  local grid = 'animation "%d" { image = "grid.png", '
  local file = 'animation "%d" { image = "a.aseprite", '
  local sprite = 'assemblage "%d" { sprite = '
  local mistakes = {
    { file .. 'tag = "wlak" }', 'has no tag "wlak"; did you mean "walk"?' },
    { file .. 'tag = "walk", frames = 3 }', "toy/assets/a.aseprite#walk has only 2 frames" },
    { file .. "w = 1 }", "w: this is for a grid" },
    { file .. "durations = { 1, 1, 1 } }", "there are 3 durations for 2 frames" },
    { file .. "events = { step = 3 } }", "events: there is no frame 3; the animation has 2" },
    { file .. "order = { 1, 5 } }", "order: there is no frame 5" },
    { file .. 'on_finish = "step" }', "an animation that loops never finishes" },
    { file .. "pivot = { 1 } }", "pivot: expected two numbers" },
    { grid .. 'tag = "walk" }', "grid.png has no tags" },
    { grid .. "w = 7 }", "w: a cell is larger than" },
    { grid .. "w = 2, h = 1, row = 3 }", "row: the frames reach row 3, but" },
    { grid .. 'directions = { "up", "down", "left" } }', "which is not 3 equal rows" },
    { grid .. 'directions = { "up", "up" } }', '"up" is listed twice' },
    { sprite .. '{ animation = "a.aseprite#wlak" } }', 'did you mean "a.aseprite#walk"?' },
    { sprite .. '{ image = "a.aseprite", frame = 3 } }', "sprite.frame: there is no frame 3" },
    { sprite .. "{ pivot = { 1, 2, 3 } } }", "sprite.pivot: expected two numbers" },
  }
  local lines = {}
  for i, mistake in ipairs(mistakes) do
    lines[i] = mistake[1]:format(i)
  end
  swatches.game(table.concat(lines, "\n") .. '\nevent "step" {}')
  local errors = support.refused({ "check", "toy" })
  for i, mistake in ipairs(mistakes) do
    support.has(errors:match("toy.lua:" .. i .. ": [^\n]*") or errors .. i, mistake[2])
  end
end)

case("random tags play as their frames would if they were written out in a list", function()
  math.randomseed(19)
  local sprite, ticks, tags, wanted = {}, {}, {}, {}
  for frame = 1, 6 do
    ticks[frame] = 3 * math.random(3)
    sprite[frame] = { milliseconds = ticks[frame] * 1000 // 60 }
  end
  for i = 1, 40 do
    local first, direction, repeats = math.random(6), math.random(0, 3), math.random(0, 3)
    local last = math.random(first, 6)
    tags[i] = { tostring(i), first - 1, last - 1, direction, repeats }
    local shown, backward, bounces = "", direction % 2 == 1, direction >= 2 and last > first
    for pass = 1, repeats > 0 and repeats or 200 do
      for step = bounces and pass > 1 and 1 or 0, last - first do
        local frame = backward and last - step or first + step
        shown = shown .. tostring(frame - first + 1):rep(ticks[frame])
      end
      backward = backward ~= bounces
    end
    wanted[i] = ("%q"):format((shown:sub(2) .. ("F"):rep(200)):sub(1, 200))
  end
  sprite[1][1] = aseprite.tags(tags)
  write("toy/assets/a.aseprite", aseprite.file(sprite))
  swatches.game()
  write("toy/tests/tags.lua", "local wanted = { " .. table.concat(wanted, ",\n") .. [[ }
    scenario "tags" { run = function(t)
      local entities, shown = {}, {}
      for i in ipairs(wanted) do
        entities[i] = world.spawn("thing", 0, 0, { sprite = { animation = "a.aseprite#" .. i } })
      end
      for _ = 1, 200 do
        t:step()
        for i, e in ipairs(entities) do
          shown[i] = (shown[i] or "") .. (e.sprite.finished and "F" or e.sprite.current_frame)
        end
      end
      for i in ipairs(wanted) do t:equal(shown[i], wanted[i], "tag " .. i) end
    end }]])
  support.run(0, { "test", "toy", "--reload-every=70" })
end)

support.main()
