-- The loops that follow hour, weather and depth, by file name: a bed of air, and events over it.

local Scene = require "sound.survival.scene"
local buffer = require "sound.buffer"
local filter = require "sound.filter"
local synth = require "sound.synth"
local voice = require "sound.survival.voice"

local drip = Scene.drip

---@param notes number[][] Each is a length in seconds, then a contour.
---@param gap number seconds between notes
---@param transpose number multiplies every pitch
---@return Buffer
local function song(notes, gap, transpose)
  local samples, at = {}, 0.0
  for _, note in ipairs(notes) do
    local contour = {}
    for i = 2, #note do
      contour[i - 1] = note[i] * transpose
    end
    buffer.add(samples, voice { seconds = note[1], contour = contour }, at, 1)
    at = at + note[1] + gap
  end
  return samples
end

local CHIP, TEA, CHER = { 0.05, 4300, 3100 }, { 0.09, 3900, 4200 }, { 0.12, 3100, 2800 }
local BIRDS = {
  {
    notes = { { 0.16, 2100, 2700, 2500 }, { 0.1, 3000, 2400 }, { 0.22, 2200, 3100, 2600, 2900 } },
    gap = 0.06,
    pan = -0.6,
    times = { 0.8, 9.1, 11, 22.3 },
  },
  { notes = { TEA, CHER, TEA, CHER, TEA, CHER }, gap = 0.05, pan = 0.7, times = { 4.2, 17.4 } },
  {
    notes = { CHIP, CHIP, CHIP, CHIP, CHIP, CHIP, { 0.2, 2900, 3900, 2600 } },
    gap = 0.03,
    pan = 0.2,
    times = { 6.9, 14.2, 25.6 },
  },
  {
    notes = { { 0.3, 1950, 1900 }, { 0.4, 1640, 1600 } },
    gap = 0.08,
    pan = -0.2,
    times = { 19.7 },
  },
}

local ambience = {}

---A breeze in leaves, and four birds.
---@return Buffer left
---@return Buffer right
function ambience.day()
  local scene = Scene.new(28, 1)
  scene:air(380, 0.7, 0.2, 0.5, 0)
  scene:air(2200, 0.8, 0.018, 0.8, 0.6)
  for _, bird in ipairs(BIRDS) do
    for _, at in ipairs(bird.times) do
      local sung = song(bird.notes, bird.gap, 1 + 0.05 * scene.draw())
      scene:place(sung, at, 0.055 + 0.02 * scene.draw(), bird.pan)
    end
  end
  return scene:loop(1.3)
end

---Crickets that each rest now and then, and an owl.
---@return Buffer left
---@return Buffer right
function ambience.night()
  local scene = Scene.new(24, 2)
  scene:air(240, 0.7, 0.17, 0.4, 0)
  for index, cricket in ipairs { { 3900, 37, -0.7 }, { 4350, 29, 0.6 }, { 3500, 47, 0.1 } } do
    local hertz, chirps, pan = table.unpack(cricket)
    local pulse = { 0.022, hertz, hertz * 0.97 }
    local chirp = song({ pulse, pulse, pulse, pulse }, 0.011, 1)
    for n = 1, chirps do
      local vigour = 0.6 + math.sin(2 * math.pi * (2 * n / chirps + index / 3))
      local at = (n + 0.06 * scene.draw()) * scene.seconds / chirps
      scene:place(chirp, at, math.max(0, math.min(1, vigour)) * 0.03 / index ^ 0.7, pan)
    end
  end
  local hoot = { { 0.4, 370, 410, 385 }, { 0.14, 380, 395 }, { 0.6, 385, 405, 380, 350 } }
  scene:place(song(hoot, 0.18, 1), 13, 0.035, -0.4)
  return scene:loop(1.6)
end

---A hollow hum, and water dripping in a large space.
---@return Buffer left
---@return Buffer right
function ambience.cave()
  local scene = Scene.new(24, 3)
  scene:air(90, 1, 0.5, 0.4, 0)
  scene:air(165, 14, 0.7, 0.8, 2)
  scene:air(247, 18, 0.45, 0.9, 5)
  for _, at in ipairs { 1.1, 3.9, 4.4, 8.2, 11.7, 13, 16.6, 17, 20.9 } do
    local drop = drip(1250 + 450 * scene.draw(), 0.11)
    local gain, pan = 0.1 + 0.04 * scene.draw(), 0.8 * scene.draw()
    scene:place(drop, at, gain, pan)
    scene:place(drop, at + 0.27, gain / 4, -pan)
  end
  return scene:loop(3.5)
end

---A steady wash, and the patter of near drops.
---@return Buffer left
---@return Buffer right
function ambience.rain()
  local scene = Scene.new(14, 4)
  scene:air(300, 0.6, 0.2, 0.1, 0)
  scene:air(2300, 0.5, 0.11, 0.15, 1)
  for index = 1, 900 do
    local hertz = 2000 * 2 ^ scene.draw()
    local drop = index % 12 == 0 and buffer.scale(drip(hertz * 0.7, 0.04), 0.25)
      or filter.bandpass(synth.noise(0.025, 0.001, 0.005, index), 2, hertz)
    local at = scene.seconds * math.abs(scene.draw())
    scene:place(drop, at, 0.06 + 0.4 * scene.draw() ^ 4, scene.draw())
  end
  return scene:loop()
end

---Gusts. The higher whistles swell later, so that each gust seems to rise in pitch.
---@return Buffer left
---@return Buffer right
function ambience.wind()
  local scene = Scene.new(20, 5)
  scene:air(170, 0.8, 0.5, 0.6, 0)
  scene:air(1300, 0.8, 0.06, 1, 0.7)
  for index, hertz in ipairs { 390, 470, 580, 720 } do
    scene:air(hertz, 13, 0.75 - index * 0.1, 1, index * 0.45)
  end
  return scene:loop()
end

return ambience
