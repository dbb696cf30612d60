-- Listens to the mix, which SDL's disk driver writes to a file.

local support = require "support"
local case = support.case

local GAME = [[
sound "beep" { file = "beep.wav" }
game "beeper" { on_start = function() world.spawn("listener", 0, 0) end }
assemblage "listener" { camera = {} }
command "beep" { run = function(x) sound.play("beep", x, 0) end }
]]

local function tone()
  local samples = {}
  for i = 1, 4410 do
    samples[i] = ("<i2"):pack(math.floor(12000 * math.sin(i / 12)))
  end
  local format = ("<I2I2I4I4I2I2"):pack(1, 1, 44100, 88200, 2, 16)
  local body = "WAVE" .. ("<c4s4c4s4"):pack("fmt ", format, "data", table.concat(samples))
  return ("<c4s4"):pack("RIFF", body)
end

-- The energy in the left channel and in the right.
local function listen(...)
  support.files({ ["beeper/scripts/a.lua"] = GAME, ["beeper/assets/beep.wav"] = tone() })
  local words = { "play", "--ticks=60", "--renderer=software", ... }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER, words.SDL_DISKAUDIOFILE = "dummy", "disk", "mix"
  support.run(0, words)
  local mix, left, right = support.read("mix"), 0, 0
  assert(#mix > 0, "nothing was captured")
  for at = 1, #mix - 3, 4 do
    local l, r = ("=i2i2"):unpack(mix, at)
    left, right = left + l * l, right + r * r
  end
  return left, right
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

case("the title has music", function()
  assert(listen("platformer") > 0)
end)

case("with no sound device the game plays on", function()
  local words = { "play", "platformer", "--ticks=5", "--hash", "--renderer=software" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "no-such-driver"
  assert(support.run(0, words):find("^%x+\n$"))
end)

support.main()
