-- Writes every sound and tune. Needs `sox` and `oggenc`. From the root of the repository:
--
--   lua5.4 assets/source/sound/make.lua              everything
--   lua5.4 assets/source/sound/make.lua jump night   only those named

package.path = "assets/source/?.lua"

local effects = require "sound.effects"
local jingles = require "sound.jingles"
local mixer = require "sound.mixer"
local output = require "sound.output"

-- Levels are loudness in decibels. The more often a sound plays, the quieter it is.
local SOUNDS = {
  { name = "focus", pack = "core", effect = effects.focus, level = -34 },
  { name = "click", pack = "core", effect = effects.click, level = -28 },
  { name = "land", pack = "platformer", effect = effects.land, level = -26 },
  { name = "fizzle", pack = "platformer", effect = effects.fizzle, level = -27 },
  { name = "jump", pack = "platformer", effect = effects.jump, level = -22 },
  { name = "cannon", pack = "platformer", effect = effects.cannon, level = -22 },
  { name = "locked", pack = "platformer", effect = effects.locked, level = -22 },
  { name = "enemy_death", pack = "platformer", effect = effects.enemy_death, level = -19 },
  { name = "key", pack = "platformer", effect = effects.key, level = -17 },
  { name = "door", pack = "platformer", effect = effects.door, level = -18 },
  { name = "death", pack = "platformer", effect = effects.death, level = -17 },
  { name = "start", pack = "platformer", effect = jingles.start, level = -17 },
  { name = "victory", pack = "platformer", effect = jingles.victory, level = -15 },
  { name = "game_over", pack = "platformer", effect = jingles.game_over, level = -16 },
  { name = "title", pack = "platformer", tune = require "sound.tunes.title" },
  { name = "meadow", pack = "platformer", tune = require "sound.tunes.meadow" },
  { name = "canyon", pack = "platformer", tune = require "sound.tunes.canyon" },
  { name = "night", pack = "platformer", tune = require "sound.tunes.night" },
}

local by_name = {}
for _, sound in ipairs(SOUNDS) do
  by_name[sound.name] = sound
end

local chosen = {}
for i, name in ipairs(arg) do
  chosen[i] = assert(by_name[name], "no sound named " .. name)
end

for _, sound in ipairs(#chosen > 0 and chosen or SOUNDS) do
  local path = ("assets/%s/%s.%s"):format(sound.pack, sound.name, sound.tune and "ogg" or "wav")
  if sound.tune then
    output.ogg(path, mixer.render(sound.tune))
  else
    output.effect(path, sound.effect(), sound.level)
  end
  print(path)
  collectgarbage()
end
