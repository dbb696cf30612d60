-- The short sounds of the game and its menus. `make.lua` sets how loud each one is.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local strokes = require "sound.strokes"
local synth = require "sound.synth"

local effects = {}

local slide, knock, puff, chime = strokes.slide, strokes.knock, strokes.puff, strokes.chime

---@return Buffer
function effects.jump()
  return slide(660, -17, 0.17)
end

---@return Buffer
function effects.land()
  return buffer.add(slide(115, 12, 0.09), puff(0.1, 1400, 400, 10), 0, 1.2)
end

---@return Buffer
function effects.key()
  local sound = buffer.scale(chime("G5", 0.16), 0.8)
  buffer.add(sound, chime("D6", 0.2), 0.055, 0.75)
  return buffer.add(sound, chime("G6", 0.45), 0.11, 0.8)
end

---The latch turns, the door slides up, and a rising fourth says that all is well.
---@return Buffer
function effects.door()
  local sound = buffer.scale(knock(900, 0.012), 0.8)
  buffer.add(sound, knock(560, 0.02), 0.075, 1.1)
  local scrape = filter.bandpass(synth.noise(0.42, 0.14, 0.4, 11), 3, 260, 800)
  buffer.add(sound, filter.lowpass(scrape, 2000), 0.12, 3.5)
  buffer.add(sound, slide(196, -9, 0.35), 0.13, 0.4)
  buffer.add(sound, chime("G4", 0.25), 0.26, 0.4)
  return buffer.add(sound, chime("C5", 0.4), 0.37, 0.5)
end

---@return Buffer
function effects.locked()
  local sound = knock(190, 0.025)
  buffer.add(sound, knock(430, 0.01), 0.035, 0.35)
  buffer.add(sound, knock(205, 0.02), 0.085, 0.7)
  buffer.add(sound, knock(400, 0.01), 0.12, 0.3)
  return buffer.add(sound, knock(170, 0.025), 0.16, 0.6)
end

---The ball pops and sinks in four sighs.
---@return Buffer
function effects.death()
  local sound = buffer.add(slide(130, 14, 0.12), puff(0.2, 2600, 500, 12), 0, 1)
  buffer.add(sound, slide(523, 5, 0.15), 0.04, 0.8)
  buffer.add(sound, slide(415, 5, 0.15), 0.15, 0.8)
  buffer.add(sound, slide(330, 5, 0.15), 0.26, 0.8)
  return buffer.add(sound, slide(196, 9, 0.36), 0.37, 0.8)
end

---@return Buffer
function effects.enemy_death()
  local sound = buffer.add(slide(170, 19, 0.13), puff(0.18, 2200, 600, 13), 0, 0.9)
  return buffer.add(sound, slide(520, -12, 0.1), 0.09, 0.5)
end

---@return Buffer
function effects.cannon()
  return buffer.add(slide(75, 19, 0.2), puff(0.36, 1500, 220, 14), 0, 2.4)
end

---@return Buffer
function effects.fizzle()
  local sound = filter.bandpass(synth.noise(0.26, 0.012, 0.08, 15), 1.6, 3600, 1100)
  return buffer.add(filter.lowpass(sound, 5500), slide(240, 9, 0.05), 0, 0.12)
end

---@return Buffer
function effects.click()
  return buffer.add(slide(784, -4, 0.06), knock(392, 0.008), 0, 0.5)
end

---@return Buffer
function effects.focus()
  return slide(587, -1, 0.04)
end

return effects
