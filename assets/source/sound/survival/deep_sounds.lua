-- The sounds of the depths' dangers and of waterfalls, by file name.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local synth = require "sound.synth"

local noise = synth.noise

---@param hertz number
---@param ring number seconds
---@return Buffer
local function glass(hertz, ring)
  local partials = { { 1, 1, ring / 4 }, { 1.51, 0.5, ring / 6 }, { 2.76, 0.3, ring / 10 } }
  return synth.tone { hertz = hertz, seconds = ring, release = ring / 2, partials = partials }
end

---Adds short snaps at uneven times.
---@param sound Buffer
---@param count integer
---@param seconds number
---@param hertz number
---@param gain number
---@return Buffer
local function crackle(sound, count, seconds, hertz, gain)
  for index = 1, count do
    local luck = index * 0.618 % 1
    local snap = filter.bandpass(noise(0.04, 0.001, 0.007, index), 2.5, hertz * (0.6 + luck))
    buffer.add(sound, snap, seconds * (index - luck) / count, gain * (1 - index / count / 2))
  end
  return sound
end

-- The game starts this once a second. Its ends fade at constant power, so the copies join evenly.
local waterfall = filter.lowpass(noise(2.4, 0.001, 1000, 1), 1900)
buffer.add(waterfall, filter.lowpass(noise(2.4, 0.001, 1000, 2), 320), 0, 2.5)
waterfall = table.move(waterfall, 1, buffer.count(1.5), 1, {})
for i = 1, #waterfall do
  local edge = math.min(i, #waterfall - i) / buffer.count(0.5)
  waterfall[i] = waterfall[i] * math.sin(math.min(edge, 1) * math.pi / 2)
end

local shatter = filter.lowpass(noise(0.3, 0.002, 0.05, 3), 1500, 300)
for index, hertz in ipairs { 1300, 1900, 1550, 2300 } do
  buffer.add(shatter, glass(hertz, 0.09), index * 0.045, 0.1)
end

local ignite = filter.bandpass(noise(0.6, 0.08, 0.2, 9), 0.9, 300, 1300)

return {
  waterfall = waterfall,
  quench = crackle(filter.bandpass(noise(0.9, 0.02, 0.3, 4), 1.2, 5200, 3400), 7, 0.4, 2200, 1),
  spore_puff = filter.bandpass(noise(0.4, 0.015, 0.09, 5), 1.3, 500, 2200),
  rock_crack = crackle(filter.lowpass(noise(0.5, 0.05, 0.3, 6), 180), 11, 0.45, 1300, 1.2),
  shatter = crackle(shatter, 6, 0.25, 1700, 1),
  vent_rumble = crackle(filter.lowpass(noise(1.2, 0.8, 3, 7), 110, 330), 8, 1.1, 600, 0.3),
  eruption = crackle(filter.lowpass(noise(1.6, 0.06, 1.1, 8), 1500, 380), 16, 1.4, 2000, 0.8),
  clink = buffer.add(glass(1850, 0.12), filter.highpass(noise(0.03, 0.001, 0.005, 10), 2000), 0, 1),
  chime = buffer.add(glass(1568, 0.4), glass(2093, 0.3), 0.025, 0.5),
  ignite = crackle(ignite, 6, 0.5, 2400, 0.6),
}
