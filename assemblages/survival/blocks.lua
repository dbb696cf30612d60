-- The blocks that can be dug and placed, as tiles and as items.

local SOIL = { weight = 10, tension = 50, hardness = 0.6 }
local ROCK = { weight = 20, tension = 300, hardness = 2 }
local DEEP_ROCK = { weight = 20, tension = 600, hardness = 2 }
local WOOD = { weight = 7, tension = 80, hardness = 1 }
local FOLIAGE = { weight = 1, tension = 12, hardness = 0.2 }

---The `digs` of the picks that the hardest blocks need.
local IRON_PICK, DIAMOND_PICK = 6, 12

---Defines a tile, and also the item that places it unless the tile drops something else.
---@param name string
---@param category string
---@param material table
---@param changes? table
local function block(name, category, material, changes)
  local body =
    { category = category, solid = true, image = name .. ".png", edges = true, drops = name }
  body.joins_solids = category == "ground" or category == "ores"
  for _, fields in ipairs({ material, changes }) do
    for key, value in pairs(fields) do
      body[key] = value
    end
  end
  tile(name)(body)
  if body.drops == name then
    item(name) { places = name }
  end
end

block("dirt", "ground", SOIL, { grows = "grass" })
block("grass", "ground", SOIL, {
  drops = "dirt",
  looks = { autumn = "grass_autumn.png", winter = "grass_winter.png" },
})
block("dry_grass", "ground", SOIL, { drops = "dirt" })
block("jungle_dirt", "ground", SOIL, { grows = "jungle_grass" })
block("jungle_grass", "ground", SOIL, { drops = "jungle_dirt" })
block("mound", "ground", SOIL, { drops = "dirt" })
block("sand", "ground", { weight = 10, tension = 5, hardness = 0.4 })
block("snow", "ground", { weight = 5, tension = 7, hardness = 0.3 })
block("stone", "ground", ROCK)
block("sandstone", "ground", ROCK, { hardness = 1.5 })
block("jungle_stone", "ground", ROCK)
block("ice_stone", "ground", ROCK)
block("seabed", "ground", SOIL, { drops = "sand" })
block("gravel", "ground", SOIL, { hardness = 0.8 })
block("moss_stone", "ground", DEEP_ROCK, { hardness = 2.4 })
block("glow_moss", "ground", DEEP_ROCK, { drops = "moss_stone" })
block("slate", "ground", DEEP_ROCK, { hardness = 3.5 })
block("basalt", "ground", DEEP_ROCK, { hardness = 5 })
block("bedrock", "ground", { hardness = 0, drops = false })

-- Ice has no weight, so it never collapses.
block("ice", "water", { hardness = 0.5 })

block("coal", "ores", ROCK, { hardness = 2.2 })
block("copper", "ores", ROCK, { hardness = 2.6 })
block("iron", "ores", ROCK, { hardness = 3.2 })
block("gold", "ores", ROCK, { hardness = 4 })
block("diamond", "ores", ROCK, { hardness = 5 })

-- These are drawn on grey stone. In any other rock they have an edge, and lie there as boulders.
for _, name in ipairs({ "coal", "copper", "iron", "gold", "diamond", "fossil" }) do
  patch.tile(name) { joins_solids = false, joins = { "stone", "jungle_stone", "ice_stone" } }
end

block("glowstone", "ores", DEEP_ROCK, { hardness = 4 })
block("crystal", "ores", DEEP_ROCK, { hardness = 7, needs_digs = IRON_PICK, sound = "chime" })
block("emberite", "ores", DEEP_ROCK, { hardness = 16, needs_digs = DIAMOND_PICK })

-- Obsidian forms on top of lava, so it has no weight and never falls in.
block("obsidian", "ores", { hardness = 14, needs_digs = DIAMOND_PICK })

patch.tile "glow_moss" { glow_color = "#389890", glow_radius = 4 }
patch.tile "glowstone" { glow_color = "#b0d880", glow_radius = 4 }
patch.tile "crystal" { glow_color = "#9078c8", glow_radius = 3 }
patch.tile "emberite" { glow_color = "#d88858", glow_radius = 3 }

block("log", "trees", WOOD, { sound = "chop" })
block("branch", "trees", WOOD, { hardness = 0.6 })
block("leaves", "trees", FOLIAGE)
block("jungle_leaves", "trees", FOLIAGE)
block("needles", "trees", FOLIAGE)

block("planks", "building", WOOD)
block("stone_block", "building", ROCK, { tension = 400 })
block("brick", "building", ROCK, { weight = 15 })

tile "ladder" {
  category = "building",
  image = "ladder.png",
  climbable = true,
  hardness = 0.3,
  drops = "ladder",
}

item "ladder" { doc = "Climb it with W and S.", icon = "ladder.png", places = "ladder" }

patch.item "log" { doc = "For planks, and for coal.", icon = "log_icon.png" }
patch.item "branch" { doc = "For sticks.", icon = "branch_icon.png" }
patch.item "coal" { doc = "For torches, and for smelting.", icon = "coal_lump.png" }
patch.item "copper" { doc = "Smelt it by a fire.", icon = "copper_ore.png" }
patch.item "iron" { doc = "Smelt it by a fire.", icon = "iron_ore.png" }
patch.item "gold" { doc = "Smelt it by a fire.", icon = "gold_ore.png" }
patch.item "diamond" { doc = "For a pick that breaks any ore.", icon = "diamond_gem.png" }
patch.item "glowstone" { doc = "For lanterns and the diving helm.", icon = "glowstone_lump.png" }
patch.item "crystal" { doc = "For a sword, and for ember gear.", icon = "crystal_shard.png" }
patch.item "obsidian" { doc = "Quenched lava, for ember gear.", icon = "obsidian_shard.png" }
patch.item "emberite" { doc = "Smelt it with obsidian.", icon = "emberite_ore.png" }
