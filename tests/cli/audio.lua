-- Listens to the mix, which SDL's disk driver writes to a file.

local sounds = require "sounds"
local support = require "support"
local case = support.case

local GAME = [[
sound "beep" { file = "beep.wav" }
game "beeper" { on_start = function() world.spawn("listener", 0, 0) end }
assemblage "listener" { camera = {} }
sound "even" { extends = "beep", pitch_spread = 0 }
sound "high" { extends = "even", pitch = 2 }
command "sound" { run = sound.play }
command "beep" { run = function(x) sound.play("beep", x, 0) end }
]]

-- The energy in the left channel and in the right.
local function listen(...)
  support.files({
    ["beeper/scripts/a.lua"] = GAME,
    ["beeper/assets/beep.wav"] = sounds.tone(12000),
  })
  local words = { "play", "--ticks=60", "--renderer=software", ... }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER, words.SDL_DISKAUDIOFILE = "dummy", "disk", "mix"
  support.run(0, words)
  return sounds.energy("mix")
end

case("a sound on the left is louder on the left", function()
  local left, right = listen("beeper", "--exec=beep -12")
  assert(right > 0 and left > 3 * right, left .. " and " .. right)
end)

case("a sound on the right is louder on the right", function()
  local left, right = listen("beeper", "--exec=beep 12")
  assert(left > 0 and right > 3 * left, left .. " and " .. right)
end)

case("a sound out of range is not heard", function()
  local left, right = listen("beeper", "--exec=beep 100")
  support.equal(left + right, 0)
end)

case("a sound at twice the pitch is half as long", function()
  local ratio = listen("beeper", "--exec=sound even") / listen("beeper", "--exec=sound high")
  assert(math.abs(ratio - 2) < 0.05, ratio)
end)

case("the title has music", function()
  assert(listen("platformer") > 0)
end)

case("with no sound device the game plays on", function()
  local words = { "play", "platformer", "--ticks=5", "--hash", "--renderer=software" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "no-such-driver"
  assert(support.run(0, words):find("^%x+\n$"))
end)

support.main()
