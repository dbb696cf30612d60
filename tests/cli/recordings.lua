-- Recording play, and playing it back.

local Screen = require "screen"
local support = require "support"
local case, run, refused, has = support.case, support.run, support.refused, support.has

local BUSTLE = support.root .. "/tests/packs/bustle"
local FORMATS = support.root .. "/tests/formats"
local VERIFY = { "replay", "a.rec", "--verify" }
local MOD = 'processor "p" { run = function() if world.tick() == %d then math.random() end end }'

local function record(target, ...)
  return run(0, { "play", target, "--headless", "--record=a.rec", "--hash", ... }):match("%x+\n$")
end

case("keys, a menu's command and a console line in a real window play back the same", function()
  support.write(
    "mod/scripts/b.lua",
    [[
    for _, name in ipairs({ "title", "level_menu" }) do
      patch.screen(name) { draw = wrap(function(old) print(name) old() end) }
    end]]
  )
  support.write(
    "mod/scripts/a.lua",
    'hud "p" { draw = function() print(world.name(), world.root.match.phase) end }'
  )
  local words = {
    "play",
    "platformer",
    "--mod=mod",
    "--record=a.rec",
    "--hash",
    "--size=960x540",
    "--renderer=software",
  }
  local screen, game = Screen.open(words, "Tumble")
  game:expect("title")
  screen:click(480, 290)
  game:expect("level_menu")
  screen:xdotool("key Return")
  game:expect("1%-first%-roll\tstart")
  screen:xdotool("key Return keydown Right sleep 0.3 key Up F1")
  screen:type("world.spawn('enemy', math.random(9), 20) print('spawned')")
  screen:xdotool("key Return")
  game:expect("spawned")
  game:expect("playing")
  game:signal("TERM")
  local hash = game:finish(0):match("%x+\n$")
  local out = run(0, { "replay", "a.rec", "--verify", "--hash" })
  has(out, "ticks match\n" .. hash)
  local shown = { "replay", "a.rec", "--hash", "--renderer=software", "--size=480x270" }
  shown.SDL_VIDEODRIVER, shown.SDL_AUDIODRIVER = "dummy", "dummy"
  has(run(0, shown), hash)
end)

case("a seed, and a start from a save, are part of the recording", function()
  local hash = record(BUSTLE, "--seed=7", "--ticks=100", "--save=a.save")
  has(run(0, { "replay", "a.rec", "--verify", "--hash" }), "all 100 ticks match\n" .. hash)
  hash = record(BUSTLE, "--ticks=50", "--save=a.save")
  has(run(0, { "replay", "a.rec", "--verify", "--hash" }), "all 50 ticks match\n" .. hash)
end)

case("verify names the pack that has changed, and the first tick that differs", function()
  support.write("mod/scripts/a.lua", MOD:format(500))
  record("platformer", "--mod=mod", "--ticks=100")
  support.equal(select(2, run(0, VERIFY)), "")
  support.write("mod/scripts/a.lua", MOD:format(37))
  refused(
    VERIFY,
    'other packs: "mod" 0 has changed since',
    "a.rec: tick 37 is the first that differs"
  )
end)

case("a pack has changed if an image has, as a mask may use it, but not if a sound has", function()
  local function copy(pattern, place, path)
    local list = ("find %s/assets/platformer -name '%s' | sort | sed -n %dp"):format(
      support.quote(support.root),
      pattern,
      place
    )
    support.write(path, assert(support.read(support.shell(list))))
  end
  support.write(
    "mod/scripts/a.lua",
    [[patch.game "platformer" { on_start = wrap(function(old)
      old()
      world.spawn("spike", 0, 50, { mask = {} }).sprite.image = "shape.png"
    end) }]]
  )
  copy("*.png", 1, "mod/assets/shape.png")
  copy("*.wav", 1, "mod/assets/noise.wav")
  record("platformer", "--mod=mod", "--ticks=10")
  copy("*.wav", 2, "mod/assets/noise.wav")
  support.equal(select(2, run(0, VERIFY)), "")
  copy("*.png", 2, "mod/assets/shape.png")
  support.equal(
    select(2, run(0, VERIFY)),
    'a.rec: it was recorded with other packs: "mod" 0 has changed since\n'
  )
end)

case("a pack that is missing or extra is named, and one that has moved can be given", function()
  support.files({ ["mod/scripts/a.lua"] = MOD:format(5), ["other/pack.lua"] = "return {}" })
  record("platformer", "--mod=mod", "--ticks=10")
  support.shell("mkdir elsewhere && mv mod elsewhere")
  refused(VERIFY, 'other packs: "mod" 0 is not loaded; add --mod DIR', "tick 5 ")
  local _, err = run(0, { "replay", "a.rec", "--verify", "--mod=elsewhere/mod", "--mod=other" })
  support.equal(err, 'a.rec: it was recorded with other packs: "other" was not among them\n')
end)

case("a recording outlasts a kill, and says that it was cut off", function()
  support.write(
    "mod/scripts/a.lua",
    'processor "p" { run = function() if world.tick() == 200 then print("far") end end }'
  )
  local words =
    { "play", "platformer", "--mod=mod", "--record=a.rec", "--exec=speed 4", "--renderer=software" }
  words[2], words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = BUSTLE, "dummy", "dummy"
  local game = support.start(words)
  game:expect("far")
  game:signal("KILL")
  game:finish(137)
  local out, err = run(0, VERIFY)
  assert(tonumber(out:match("all (%d+) ticks")) >= 180, out)
  has(err, "cut off")
end)

case("what is no recording, or a damaged one, is refused", function()
  refused(VERIFY, "a.rec: cannot read the recording")
  support.write("a.rec", "Dear diary, today I played.")
  refused(VERIFY, "a.rec: this is not a Loam recording")
  refused({ "play", BUSTLE, "--headless", "--ticks=1", "--record=a.rec" }, "would be lost")
  support.equal(support.read("a.rec"), "Dear diary, today I played.")
  os.remove("a.rec")
  record(BUSTLE, "--ticks=100")
  local whole = support.read("a.rec")
  for at = 16, #whole, #whole // 12 do
    support.write(
      "a.rec",
      whole:sub(1, at - 1) .. string.char(whole:byte(at) ~ 0x55) .. whole:sub(at + 1)
    )
    refused(VERIFY, "a.rec: ")
  end
end)

case("a full disk is reported", function()
  refused({ "play", BUSTLE, "--headless", "--ticks=9", "--record=/dev/full" }, "No space left")
end)

case("a recording of an earlier release is named as what it is", function()
  refused(
    { "replay", FORMATS .. "/recording-1.rec", "--verify", "--game", FORMATS },
    "this recording has format 1, from an older Loam"
  )
end)

case("a recording of this release plays back", function()
  has(
    run(0, { "replay", FORMATS .. "/recording-3.rec", "--verify", "--game", FORMATS }),
    "all 30 ticks match"
  )
end)

support.main()
