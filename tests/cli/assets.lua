-- The formats of images and sounds, what damaged ones say, and what sounds cost.

local maps = require "maps"
local sounds = require "sounds"
local support = require "support"
local case, shell, write = support.case, support.shell, support.write

local RATE = 44100

local SOUND = [[sound "s" { file = "%s", pitch_spread = 0 }
game "g" { on_start = function() sound.play("s") end }]]
local MUSIC = [[music "m" { file = "%s" }
game "g" { on_start = function() world.root.soundtrack = { music = "m" } end }]]

-- Plays a game for so many seconds of the mix from its first sound, and gives the samples.
local function listen(script, seconds)
  write("g/scripts/a.lua", script)
  write("mix", "")
  local words = { "play", "g", "--renderer=software", "--size=480x270" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER, words.SDL_DISKAUDIOFILE = "dummy", "disk", "mix"
  local game = support.start(words)
  support.wait_for("the sound", function()
    assert(not game:status(), "the game has ended")
    local mix = support.read("mix")
    return #mix - (mix:find("[^\0]") or #mix) > 4 * RATE * seconds
  end)
  game:signal("TERM")
  game:finish(0)
  return sounds.heard("mix")
end

-- How many times the wave rises from well below zero to well above. "Well" is measured against
-- its height so far, as on a busy machine music may still be fading in.
local function cycles(samples, from, to)
  local count, low, height = 0, false, 0
  for i = 1, to do
    height = math.max(height, samples[i] / 4)
    if low and samples[i] > height then
      count, low = count + (i >= from and 1 or 0), false
    end
    low = low or samples[i] < -height
  end
  return count
end

-- A square wave's edges make Vorbis use short packets, which SDL_mixer drops at high rates.
local TONE = "synth 0.25 square 200 vol 0.4"
for _, format in ipairs({
  { "ima.wav", "-r 22050 -e ima-adpcm" },
  { "ms.wav", "-r 44100 -c 2 -e ms-adpcm" },
  { "a.flac", "-r 44100 -c 2 -b 24" },
  { "a.MP3" },
  { "48k.ogg", "-r 48000 -c 2" },
  { "96k.ogg", "-r 96000 -c 2" },
  { "192k.ogg", "-r 192000 -c 1" },
}) do
  local file, options = table.unpack(format)
  case(file .. " plays whole and in tune as a sound, and loops as music", function()
    write("g/assets/" .. file, "")
    if options then
      shell(("sox -R -n %s g/assets/%s %s"):format(options, file, TONE))
    else
      shell("sox -R -n -r 44100 -b 16 a.wav " .. TONE .. " && lame --quiet a.wav g/assets/" .. file)
    end
    local once = listen(SOUND:format(file), 0.4)
    local count = cycles(once, 1, #once)
    assert(count >= 49 and count <= 51, count .. " cycles")
    assert(math.abs(#once / RATE - 0.25) < 0.03, #once .. " frames")

    -- ADPCM pads its last block with silence.
    local looped = listen(MUSIC:format(file), 1.1)
    count = cycles(looped, RATE // 2, RATE)
    assert(count >= 88 and count <= 101, count .. " cycles")
  end)
end

case("a sound that is played on every tick does not clip", function()
  write("g/assets/a.wav", sounds.tone(30000))
  local samples = listen(
    [[sound "s" { file = "a.wav", pitch = 0.25 }
    game "g" {}
    processor "p" { run = function() sound.play("s") end }]],
    1
  )
  local peak = 0
  for _, sample in ipairs(samples) do
    peak = math.max(peak, math.abs(sample))
  end
  assert(peak > 30000 and peak <= 32000, peak)
end)

case("sounds that share a file share its memory", function()
  write("g/assets/a.wav", "")
  shell("sox -R -n -r 44100 -c 2 -b 16 g/assets/a.wav synth 6 sine 440 vol 0.5")
  local function megabytes(count)
    local script = [[for i = 1, %d do sound("s" .. i) { file = "a.wav", pitch = 1 + i / 1000 } end
      game "g" { on_start = function() print("started") end }]]
    write("g/scripts/a.lua", script:format(count))
    local game = support.start({ "play", "g", "--renderer=software", SDL_VIDEODRIVER = "dummy" })
    game:expect("started")
    local status = support.read(("/proc/%d/status"):format(game.id))
    game:signal("TERM")
    game:finish(0)
    return tonumber(status:match("VmHWM:%s*(%d+)")) / 1024
  end

  -- A copy is a megabyte.
  local growth = megabytes(300) - megabytes(1)
  assert(growth < 60, growth)
end)

case("a sound with no samples is refused, once for its file", function()
  write("g/assets/a.ogg", "")
  shell("sox -n -r 96000 g/assets/a.ogg trim 0 0")
  write("g/scripts/a.lua", SOUND:format("a.ogg") .. 'sound "t" { extends = "s" }')
  local err = support.refused({ "check", "g" }, "a.ogg: cannot read this sound (it has no samples)")
  support.equal(select(2, err:gsub("cannot read", "")), 1)
end)

case("a JPEG is an image, under either extension", function()
  write("g/scripts/a.lua", 'game "g" { world = "w" } tile "t" { image = "a.jpg" }')
  write("g/scripts/b.lua", 'tile "u" { image = "b.JPEG" }')
  write(
    "g/worlds/w.lua",
    'return { legend = { t = { tile = "t" }, u = { tile = "u" } }, map = "tu" }'
  )
  write("g/assets/a.jpg", "")
  shell("convert -size 16x16 xc:#404040 g/assets/a.jpg")
  shell("convert -size 16x16 xc:#c0c0c0 -interlace Plane g/assets/b.JPEG")
  support.run(0, { "map", "g", "-o", "map.png" })
  support.equal(maps.pixel("map.png", 8, 8), "#404040ff")
  support.equal(maps.pixel("map.png", 24, 8), "#c0c0c0ff")
end)

case("a file of any format is noticed outside assets, and reloads the game inside", function()
  support.files({ ["g/scripts/a.lua"] = 'game "g" { on_start = function() print("started") end }' })
  support.files({ ["g/a.flac"] = "", ["g/a.jpg"] = "", ["g/a.mp3"] = "" })
  local _, warnings = support.run(0, { "check", "g" })
  support.equal(select(2, warnings:gsub("move it into assets", "")), 3)
  local game = support.start({ "play", "g", "--renderer=software", SDL_VIDEODRIVER = "dummy" })
  game:expect("started")
  write("g/assets/a.mp3", "no definition uses this")
  game:expect_error("Reloaded.")
end)

case("an image that is cut short or damaged says so", function()
  write("g/scripts/a.lua", 'game "g" {}')
  maps.image("a.png", 32, 32)
  shell("convert a.png a.jpg")
  for _, name in ipairs({ "a.png", "a.jpg" }) do
    local whole = support.read(name)
    for _, size in ipairs({ 0, 5, 20, 33, #whole // 2, #whole - 12 }) do
      write("g/assets/" .. name, whole:sub(1, size))
      support.refused({ "check", "g" }, name .. ": cannot read this image (the file ends too soon)")
    end
    os.remove("g/assets/" .. name)
  end
  write("g/assets/a.png", (support.read("a.png"):gsub("IDAT", "\0\0\0\0")))
  support.refused({ "check", "g" }, "unknown PNG chunk type)")
end)

support.main()
