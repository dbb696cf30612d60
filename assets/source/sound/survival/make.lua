-- Writes the survival game's sounds. Needs `sox` and `oggenc`. From the root of the repository:
--
--   lua5.4 assets/source/sound/survival/make.lua             everything
--   lua5.4 assets/source/sound/survival/make.lua chop rain   only those named

package.path = "assets/source/?.lua"

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local loudness = require "sound.loudness"
local mixer = require "sound.mixer"
local output = require "sound.output"

---@param modules string[] each of which returns things by file name
---@return table<string, any>
local function gather(modules)
  local all = {}
  for _, module in ipairs(modules) do
    for name, value in pairs((require("sound.survival." .. module))) do
      all[name] = value
    end
  end
  return all
end

local ambience = gather { "ambience", "deep_ambience" }
local sounds = gather { "sounds", "deep_sounds", "home", "ruins", "beasts", "wildlife" }
local TUNES = { title = true, great_beast = true, ending = true }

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
  door_open = -27,
  door_shut = -25,
  lid_up = -26,
  lid_down = -25,
  sleep = -24,
  kindled = -26,
  smelted = -28,
  bow_creak = -30,
  twang = -23,
  thunk = -24,
  till = -25,
  sow = -29,
  reap = -25,
  pot_break = -25,
  blast = -17,
  discovery = -24,
  charm = -25,
  page = -30,
  trap_click = -25,
  beast_roar = -17,
  beast_growl = -22,
  beast_bite = -21,
  beast_spit = -23,
  beast_crash = -18,
  beast_erupt = -22,
  birdsong = -29,
  plop = -24,
  oar = -29,
  reel = -29,
  ["cobalt/ring"] = -26,
}

---@param name string
local function write(name)
  local mod, file = name:match("(.+)/(.+)")
  local path = mod and ("docs/examples/%s/assets/%s"):format(mod, file)
    or "assets/survival/" .. name
  if TUNES[name] then
    output.ogg(path .. ".ogg", mixer.render((require("sound.survival." .. name))))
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

local names = {}
for name in pairs(TUNES) do
  names[#names + 1] = name
end
for name in pairs(LEVELS) do
  names[#names + 1] = name
end
for _, name in ipairs(#arg > 0 and arg or names) do
  write(name)
  collectgarbage()
end
