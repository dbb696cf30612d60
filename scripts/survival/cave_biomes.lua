-- The layers under the ground: where each begins, its rock, and what grows in its caves.

---A large plant, at most one in every `gap` columns, where the cave is roomy.
---@param tile string
---@param gap integer
---@param place integer which column of each gap
---@param rarity number from 0, for as often as that allows, to 1
---@return table
local function large(tile, gap, place, rarity)
  local when = "x %% %d == %d and luck > %g and gallery_headroom > 3"
  return { tile, when = when:format(gap, place, rarity) }
end

---The rows above and below are tested first, so that most rows need no more work.
---@param row integer the layer's top, which `stratum` blurs by up to 9
---@return string formula
local function under(row)
  return ("y < %d and (y < %d or blurred_row < %d)"):format(row + 10, row - 9, row)
end

biome "caverns" {
  underground = true,
  when = "depth > 14",
  color = "#7b7a89",
  plants = {
    { "stalagmite", when = "luck > 0.8" },
    { "cave_plants", when = "luck > 0.62" },
    { "mushroom_patch", when = "luck < 0.11" },
  },
  hanging_plants = {
    { "roots", when = "depth < 26 and luck < 0.4" },
    { "stalactite", when = "luck > 0.74" },
    { "glow_worms", when = "luck < 0.45 and x % 37 < 6" },
  },
}

biome "glow_caves" {
  underground = true,
  when = under(102) .. " and depth > 14",
  priority = 1,
  rock = "moss_stone",
  ground = "glow_moss",
  color = "#2fb08a",
  plants = {
    large("giant_glowcap", 21, 0, 0.35),
    large("twin_glowcap", 21, 7, 0.5),
    large("violet_glowcap", 21, 14, 0.55),
    { "puffball", when = "luck < 0.12" },
    { "glowcap", when = "luck < 0.24" },
    { "glow_plants", when = "luck > 0.42" },
  },
  water_plants = { { "glow_plants", when = "luck > 0.6" } },
  hanging_plants = {
    large("long_glow_vines", 5, 2, 0.55),
    { "glow_vines", when = "luck < 0.33" },
  },
}

biome "crystal_caves" {
  underground = true,
  when = under(68),
  priority = 2,
  rock = "slate",
  color = "#9a7ce0",
  plants = {
    large("giant_crystal", 22, 3, 0.45),
    large("giant_ice_crystal", 22, 14, 0.5),
    { "crystal_spikes", when = "luck < 0.14" },
    { "crystal_cluster", when = "luck > 0.66" },
  },
  water_plants = { { "crystal_cluster", when = "luck > 0.7" } },
  hanging_plants = {
    { "hanging_crystal", when = "luck < 0.28" },
    { "stalactite", when = "luck > 0.8" },
  },
}

biome "magma_depths" {
  underground = true,
  when = under(35),
  priority = 3,
  rock = "basalt",
  color = "#e0602a",
  plants = {
    large("basalt_pillars", 17, 5, 0.5),
    { "vent", when = "x % 7 == 1 and luck < 0.25" },
    { "ember_plants", when = "luck > 0.62" },
  },
  hanging_plants = { { "molten_stalactite", when = "luck < 0.25" } },
}
