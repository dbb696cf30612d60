-- The formulas that shape the land and its climate. lib/land_waters.lua has the seas, lakes and
-- rivers, and lib/land_caves.lua the caves. Preview a change with: loam map survival -o map.png

local caves = require "land_caves"
local first_release = require "land_format_1"
local waters = require "land_waters"

local fields = {
  -- 0 where the player starts, which is always mild and gentle, and 1 from about 1,000 tiles out.
  wild = "1 - exp(-x * x / 250000)",

  -- Each ecosystem has a sea on one border, and a desert on the other.
  sea_is_east = "(region + select(noise('coasts', 0) > 0.5, 1, 0)) % 2 == 0",
  from_sea = "select(sea_is_east, region_right - x, x - region_left)",
  from_desert = "region_right - region_left - from_sea",

  -- 1 in those deserts, and 0 from 300 tiles off.
  barren = "clamp((300 - from_desert) / 200, 0, 1)",

  -- Where there are mountains, or would be but for a valley.
  mountain_share = [[wild * (1 - clamp((300 - border_distance) / 200, 0, 1))
    * max(0, lerp(-1.2, 1, noise('ruggedness', x / 625)))]],
  ruggedness = "mountain_share * (1 - valley_share)",
  swell = "130 + 40 * noise('swell', x / 1250)",
  roughness = "noise('roughness', x / 60) * 2 - 1",
  mask = "noise('mask', x / 375)",
  knoll_noise = "noise('knolls', x / 14)",
  crags = "0.5 - abs(2 * noise('crags', x / 45) - 1) + 0.25 * noise('scree', x / 9)",
  upland_row = [[swell + roughness * (2 + 13 * mask * mask) + 1.5 * knoll_noise
    + ruggedness * (95 + 20 * crags)]],
  depth = "surface - y",
  altitude = "max(y - 160, 0)",
  luck = "noise('luck', x * 7.3)",
  open_temperature = "lerp(19, clamp(lerp(-10, 54, noise('temperature', x / 1500)), -2, 48), wild)",
  open_humidity = "lerp(-25, 125, noise('humidity', x / 1500))",
}
for _, part in ipairs({ waters, caves }) do
  for name, formula in pairs(part) do
    fields[name] = formula
  end
end

terrain "land" {
  height = 300,
  rock = "stone",
  floor = "bedrock",
  bed = "gravel",
  fields = fields,

  surface = "select(valley_share == 1, valley_floor, lerp(upland_row, valley_floor, valley_share))",
  soil = [[lerp(10, 20, noise('soil', x / 18)) * max(0, 1 - 4 * ruggedness)
    * (1 - 0.6 * valley_share)]],
  hollow = "y > 2 and (in_chamber or in_gallery or in_ramp)",
  cave_mouths = true,

  -- Water tempers the climate around it. The crystal caves are cold, and the magma depths hot.
  temperature = [[lerp(lerp(
      lerp(lerp(open_temperature, clamp(open_temperature, 12, 32), valley_share), 39, barren)
        - 0.42 * altitude + 0.04 * max(120 - y, 0),
      -5, clamp((72 - y) / 8, 0, 1)),
    55, clamp((39 - y) / 10, 0, 1))]],
  humidity = [[clamp(lerp(lerp(open_humidity, max(open_humidity, 60), valley_share), 10, barren)
    - 0.1 * altitude + 0.15 * max(120 - y, 0), 0, 100)]],

  cave_plants = {
    { "cave_plants", when = "luck > 0.72" },
    { "mushroom_patch", when = "luck < 0.11" },
  },
  seas = {
    { "water", level = "select(from_shore < 0, shore_level, 0)" },
    { "water", level = "select(in_river, river_level, 0)", current = "1.6 * downstream_sign" },
  },
  cave_sea = { "lava", level = 15 },
  lakes = {
    { "water", level = "select(humidity < 30, 0, swell - 1)", depth = "25" },
    { "water", level = "95 + 20 * luck", depth = "7" },
    { "water", level = "60 + 20 * luck", depth = "7" },
    { "water", level = "lowest_pools + 20 * luck", depth = "9" },
  },

  format_1 = first_release,
}
