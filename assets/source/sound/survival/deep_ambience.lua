-- The loops of the deep layers and of water, by file name.

local Scene = require "sound.survival.scene"
local buffer = require "sound.buffer"
local filter = require "sound.filter"
local synth = require "sound.synth"
local voice = require "sound.survival.voice"

local ambience = {}

---@param scene Scene
---@param count integer
---@param gain number The loudest; most are much softer.
---@param make fun(index: integer): Buffer
local function scatter(scene, count, gain, make)
  for index = 1, count do
    local at = (index - math.abs(scene.draw())) * scene.seconds / count
    scene:place(make(index), at, gain * (0.3 + 0.7 * scene.draw() ^ 2), 0.9 * scene.draw())
  end
end

---Slow, soft chords of a pentatonic scale, with drips and the purring of small things.
---@return Buffer left
---@return Buffer right
function ambience.glow_caves()
  local scene = Scene.new(24, 11)
  scene:air(110, 1, 0.25, 0.4, 0)
  for index, hertz in ipairs { 220, 329.6, 277.2, 370, 246.9, 440, 329.6, 185 } do
    local partials = { { 1, 1 }, { 1.004, 0.7 }, { 2, 0.2 }, { 3, 0.06 } }
    local pad =
      synth.tone { hertz = hertz, seconds = 7, attack = 3, release = 3.8, partials = partials }
    scene:place(pad, index * 3 - 3, 0.014, math.sin(index * 2.4) * 0.7)
  end
  scatter(scene, 11, 0.09, function(index)
    return Scene.drip(({ 880, 1109, 1319, 1480, 988 })[index * 3 % 5 + 1], 0.14)
  end)
  scatter(scene, 5, 0.02, function(index)
    return voice { seconds = 0.7, contour = { 1500, 1700 + index * 90, 1600 }, tremor = 24 }
  end)
  return scene:loop(3.5)
end

---A thin, cold draught, and crystals that ring like glasses.
---@return Buffer left
---@return Buffer right
function ambience.crystal_caves()
  local scene = Scene.new(24, 12)
  scene:air(130, 0.9, 0.2, 0.5, 0)
  scene:air(587, 30, 0.5, 1, 1)
  scene:air(880, 36, 0.35, 1, 5)
  local notes = { 1175, 1760, 1397, 2093, 1568, 2349, 1319 }
  local partials = { { 1, 1, 0.8 }, { 1.003, 0.5, 1 }, { 2.76, 0.22, 0.25 }, { 5.4, 0.08, 0.1 } }
  scatter(scene, 16, 0.04, function(index)
    local hertz = notes[index * 3 % #notes + 1]
    return synth.tone { hertz = hertz, seconds = 2.5, release = 1, partials = partials }
  end)
  return scene:loop(5)
end

---A rumble, thick bubbles, and the crackle of cooling rock.
---@return Buffer left
---@return Buffer right
function ambience.magma_depths()
  local scene = Scene.new(20, 13)
  scene:air(58, 1.5, 1.3, 0.5, 0)
  scene:air(98, 12, 0.9, 0.9, 3)
  scene:air(104, 12, 0.7, 0.9, 7)
  scene:air(420, 0.7, 0.07, 0.9, 1)
  scatter(scene, 30, 0.13, function()
    return Scene.drip(190 + 70 * scene.draw(), 0.22)
  end)
  scatter(scene, 70, 0.16, function(index)
    return filter.bandpass(synth.noise(0.02, 0.001, 0.004, index), 2, 1900 + 900 * scene.draw())
  end)
  return scene:loop(2.2)
end

---Waves that gather, break and draw back, and gulls far off.
---@return Buffer left
---@return Buffer right
function ambience.shore()
  local scene = Scene.new(24, 14)
  scene:air(260, 0.6, 0.13, 0.3, 0)
  for index, at in ipairs { 0, 6.4, 11.7, 18.2 } do
    for side = -1, 1, 2 do
      local seed, late = index * 10 + side, at + 0.3 + side * 0.3 * (index % 2 * 2 - 1)
      local swell = filter.lowpass(synth.noise(3, 2.2, 9, seed), 250, 1300)
      local wash = filter.lowpass(synth.noise(6, 0.5, 1.7, seed + 3), 2600, 900)
      local foam = filter.bandpass(synth.noise(5, 1.5, 2, seed + 5), 0.8, 3600, 5200)
      scene:place(swell, late, 0.2, side * 0.7)
      scene:place(wash, late + 2, 0.16 + index % 2 * 0.05, side * 0.7)
      scene:place(foam, late + 2.8, 0.035, side * 0.8)
    end
  end
  for index, at in ipairs { 4.6, 5.1, 5.5, 16.2, 16.8 } do
    local pitch = 1250 - index * 35
    local contour = { pitch * 0.8, pitch * 1.25, pitch, pitch * 0.85 }
    local cry = voice { seconds = 0.34, contour = contour, harmonics = 4, formants = { 2400 } }
    scene:place(cry, at, 0.03, at < 10 and -0.6 or 0.5)
  end
  return scene:loop()
end

---Water that babbles over stones.
---@return Buffer left
---@return Buffer right
function ambience.river()
  local scene = Scene.new(12, 15)
  scene:air(420, 0.7, 0.14, 0.2, 0)
  scene:air(1700, 0.8, 0.04, 0.3, 2)
  scatter(scene, 420, 0.035, function()
    return Scene.drip(900 * 2 ^ scene.draw(), 0.05)
  end)
  return scene:loop()
end

---A dull pressure, strings of bubbles, and one long call from far away.
---@return Buffer left
---@return Buffer right
function ambience.under_water()
  local scene = Scene.new(16, 16)
  scene:air(95, 0.9, 0.8, 0.5, 0)
  scene:air(230, 2, 0.25, 0.8, 3)
  scatter(scene, 7, 0.08, function()
    local bubbles = {}
    for index = 1, 5 do
      local bubble = Scene.drip(330 + index * 45 + 60 * scene.draw(), 0.08)
      buffer.add(bubbles, bubble, index * 0.09 + 0.03 * scene.draw(), 1 - index * 0.13)
    end
    return bubbles
  end)
  scene:place(voice { seconds = 3, contour = { 210, 330, 300, 240 }, harmonics = 2 }, 8, 0.016, 0.4)
  return scene:loop(2.5)
end

return ambience
