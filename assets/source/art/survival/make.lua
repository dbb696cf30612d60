-- Draws the art of the survival game and its example mods. Needs ImageMagick's `convert`.
-- From the repository's root:
--
--   lua5.4 assets/source/art/survival/make.lua                  everything
--   lua5.4 assets/source/art/survival/make.lua terrain trees    only those subjects

package.path = "assets/source/?.lua"

local palette = require "art.palette"
local png = require "art.png"
local scenery = require "art.backdrop.scenery"

local SUBJECTS = {
  "animal_parts",
  "tree_parts",
  "terrain",
  "backdrops",
  "sky",
  "player",
  "items",
  "plants",
  "trees",
  "gear",
  "materials",
  "food",
  "gauges",
  "husbandry",
  "insects",
  "delvers",
  "dens",
  "signs",
  "fires",
  "furniture",
  "paintings",
  "logo",
  "archery",
  "chest",
  "furnace",
  "house",
  "farm",
  "deep_terrain",
  "cave_plants",
  "deep_plants",
  "deep_items",
  "shore_plants",
  "sea_backdrop",
  "ruin_blocks",
  "ruin_props",
  "ruin_monuments",
  "relics",
  "monuments",
  "year",
  "beasts",
  "trophies",
  "fish",
  "birds",
  "crawlers",
  "boating",
  "fossils",
  "mods.beehive",
  "mods.boomerang",
  "mods.cobalt",
  "mods.mimic",
}

-- Two more ramps: a plain grey rock, which ores stand out against, and a deep jungle green.
local EXTRA = {
  T = 0x4a495e,
  U = 0x616174,
  V = 0x7b7a89,
  X = 0x9c9aa2,
  Y = 0xc6c1ba,
  E = 0x12383a,
  J = 0x176044,
  l = 0x22884a,
  Z = 0x4cb84e,
}
for key, colour in pairs(EXTRA) do
  assert(not palette[key], "the palette already has " .. key)
  palette[key] = colour
end
scenery.WIDTH = 480

for _, subject in ipairs(#arg > 0 and arg or SUBJECTS) do
  local mod = subject:match("^mods%.(.+)")
  local folder = mod and ("docs/examples/%s/assets"):format(mod) or "assets/survival"
  for name, canvas in pairs((require("art.survival." .. subject))) do
    local path = ("%s/%s.png"):format(folder, name)
    png.save(canvas, path)
    if name == "sun" then
      -- A canvas has no partial transparency, so the glow is thinned out afterwards, in rings.
      local alpha = "rr=hypot(i-23.5,j-23.5); rr<12 ? 1 : u*0.55*(max(0,ceil((24-rr)/3))/4)^1.8"
      local command = "convert '%s' -channel A -fx '%s' -strip 'PNG32:%s'"
      assert(os.execute(command:format(path, alpha, path)))
    end
  end
end
