-- Writes the survival game's sounds. Needs `sox` and `oggenc`. From the root of the repository:
--
--   lua5.4 assets/source/sound/survival/make.lua             everything
--   lua5.4 assets/source/sound/survival/make.lua chop rain   only those named

package.path = "assets/source/?.lua"

local ambience = require "sound.survival.ambience"
local buffer = require "sound.buffer"
local deep_ambience = require "sound.survival.deep_ambience"
local deep_sounds = require "sound.survival.deep_sounds"
local filter = require "sound.filter"
local loudness = require "sound.loudness"
local mixer = require "sound.mixer"
local output = require "sound.output"
local sounds = require "sound.survival.sounds"

for name, loop in pairs(deep_ambience) do
  ambience[name] = loop
end
for name, samples in pairs(deep_sounds) do
  sounds[name] = samples
end

local CEILING = -6.1 -- decibels, the highest peak
local AMBIENCE_QUALITY = 0 -- noise survives hard compression

-- Loudness in decibels. The more often a sound plays, the quieter it is.
local LEVELS = {
  step = -33,
  climb = -32,
  swing = -28,
  dig = -26,
  jump = -27,
  wear = -26,
  chop = -25,
  eat = -25,
  call_hiss = -26,
  call_small = -25,
  call_alarm = -24,
  call_court = -26,
  growl = -25,
  scrabble = -30,
  lap = -31,
  chitter = -31,
  place = -24,
  pick_up = -24,
  craft = -23,
  goal = -23,
  call_big = -22,
  ["break"] = -22,
  splash = -23,
  thud = -22,
  hit = -22,
  collapse = -20,
  fell = -20,
  hurt = -19,
  die = -18,
  day = -28,
  night = -31,
  cave = -29,
  rain = -28,
  wind = -27,
  shore = -27,
  river = -29,
  under_water = -28,
  glow_caves = -29,
  crystal_caves = -30,
  magma_depths = -26,
  waterfall = -27,
  quench = -25,
  spore_puff = -24,
  rock_crack = -22,
  shatter = -22,
  vent_rumble = -26,
  eruption = -23,
  clink = -25,
  chime = -27,
  ignite = -22,
  ["cobalt/ring"] = -26,
}

---@param name string
local function write(name)
  local mod, file = name:match("(.+)/(.+)")
  local path = mod and ("docs/examples/%s/assets/%s"):format(mod, file)
    or "assets/survival/" .. name
  if name == "title" then
    output.ogg(path .. ".ogg", mixer.render((require "sound.survival.title")))
  elseif ambience[name] then
    local left, right = ambience[name]()
    local loudest = math.max(loudness.measure(left), loudness.measure(right))
    local gain = buffer.gain(LEVELS[name]) / loudest
    output.ogg(
      path .. ".ogg",
      buffer.scale(left, gain),
      buffer.scale(right, gain),
      AMBIENCE_QUALITY
    )
  else
    local samples = assert(sounds[name], "no sound named " .. name)
    local soft = buffer.fade(filter.highpass(samples, 40), 0.001, 0.02)
    loudness.set(soft, LEVELS[name])
    buffer.scale(soft, math.min(1, buffer.gain(CEILING) / buffer.peak(soft)))
    output.wav(path .. ".wav", soft)
  end
end

local names = { "title" }
for name in pairs(LEVELS) do
  names[#names + 1] = name
end
for _, name in ipairs(#arg > 0 and arg or names) do
  write(name)
  collectgarbage()
end
