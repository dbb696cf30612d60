-- The tiles that the structures are built and furnished with.

-- They are light and strong, so that a ruin stands however the player digs into it.
local MASONRY = { weight = 10, tension = 2000, hardness = 3 }
local TIMBER = { weight = 3, tension = 700, hardness = 1, sound = "chop" }

local FIRE, GHOSTLY = "#ffd6a0", "#8fe8d0"

---@param name string
---@param ... table fields, of which the later win
local function define(name, ...)
  local body = {}
  for _, fields in ipairs({ ... }) do
    for key, value in pairs(fields) do
      body[key] = value
    end
  end
  tile(name)(body)
end

---Defines blocks that show no edges toward each other. Each gives itself, or else `drops`.
---@param names string[]
---@param material table
---@param drops? string
local function blocks(names, material, drops)
  for _, name in ipairs(names) do
    local look = { category = "ruins", image = name .. ".png", edges = true, joins = names }
    define(name, look, material, { solid = true, drops = drops or name })
    if not drops then
      item(name) { doc = "From a ruin. It spans a wide gap.", places = name }
    end
  end
end

blocks({ "ancient_brick", "mossy_brick", "cracked_brick", "skull_niches" }, MASONRY)
blocks({ "tomb_brick", "tomb_frieze" }, MASONRY)
blocks({ "shrine_brick", "shrine_frieze" }, MASONRY)
blocks({ "tide_brick", "tide_frieze" }, MASONRY)
blocks({ "white_plaster", "red_plaster" }, MASONRY)
blocks({ "ember_brick" }, MASONRY)
blocks({ "amethyst" }, MASONRY)
blocks({ "old_planks" }, TIMBER, "planks")
blocks({ "hull_planks" }, TIMBER, "planks")
blocks({ "straw_roof" }, TIMBER)
blocks({ "shingle_roof" }, TIMBER)

patch.item "cracked_brick" { doc = "It crumbles when you stand on it." }

---A tile that stops nothing, whose image is a row of variants.
---@param name string
---@param changes? table
local function prop(name, changes)
  define(name, { category = "ruin props", image = name .. ".png", hardness = 0.5 }, changes or {})
end

---A tile that stops nothing, and has one picture of any size, centred on its cell.
---@param name string
---@param width integer of a frame, in tiles
---@param frames integer
---@param changes? table
local function large(name, width, frames, changes)
  animation(name) { image = name .. ".png", frames = frames, fps = width > 1 and 5 or 7 }
  local look = { category = "ruin props", animation = name, offset_x = (1 - width) / 2 }
  define(name, look, { hardness = width }, changes or {})
end

for ends, block in pairs({
  straw_eave = "straw_roof",
  shingle_eave = "shingle_roof",
  tomb_slope = "tomb_brick",
  hull_curve = "hull_planks",
}) do
  prop(ends .. "_left", { category = "ruins" })
  prop(ends .. "_right", { category = "ruins" })
  patch.tile(block) { joins = append { ends .. "_left", ends .. "_right" } }
end

-- Pillars and posts stop nothing, but they hold up what is on them.
for _, name in ipairs({ "stone", "tomb", "shrine", "tide", "ember" }) do
  local look = { category = "ruins", image = name .. "_pillar.png", edges = true }
  define(name .. "_pillar", look, MASONRY, { drops = "stone" })
end
define("timber_post", TIMBER, {
  category = "ruins",
  image = "timber_post.png",
  edges = true,
  drops = "planks",
})

prop("timber_ledge", { category = "ruins", one_way = true, drops = "timber_ledge" })
item "timber_ledge" { doc = "You can jump up through it.", places = "timber_ledge" }

for _, name in ipairs({ "hanging_chain", "hanging_rope" }) do
  prop(name, { climbable = true, drops = name })
  item(name) { doc = "Climb it as you would a ladder.", places = name }
end

prop("climbing_ivy", { climbable = true, drops = "leaves" })
prop("cobweb", { hardness = 0.15, drops = "wool" })
prop("floor_spikes", { hardness = 4, harm = 18, drops = "iron" })
prop("old_bones")
prop("fallen_stones", { drops = "stone" })
prop("gravestone", { hardness = 2, drops = "stone" })
prop("gold_heap", { drops = "gold", yield = 2, forage = true })
prop("old_anvil", { hardness = 6, drops = "iron_bar", yield = 2 })
prop("mine_rails", { hardness = 1.5 })
prop("iron_railing", { hardness = 1.5 })
prop("old_fence", { drops = "stick", sound = "chop" })
prop("ship_mast", { drops = "log", sound = "chop" })
prop("drying_herbs", { drops = "leaves" })

-- These can be carried home, and put up there.
for name, doc in pairs({
  barrel = "A barrel or a crate, for your cellar.",
  bookshelf = "Its books are too damp to read.",
  leaded_window = "Put it up in front of a wall.",
  miners_lamp = "A small light that never goes out.",
}) do
  prop(name, { drops = name })
  item(name) { doc = doc, places = name }
end
patch.tile "miners_lamp" { glow_color = FIRE, glow_radius = 11 }
patch.tile "leaded_window" { glow_color = "#8fa8c8", glow_radius = 6 }

large("brazier", 1, 4, { glow_color = FIRE, glow_radius = 13, drops = "coal", yield = 2 })
large("wall_sconce", 1, 4, { glow_color = FIRE, glow_radius = 11, drops = "torch" })
large("candles", 1, 4, { glow_color = FIRE, glow_radius = 8 })
large("ghost_light", 1, 4, { glow_color = GHOSTLY, glow_radius = 14 })
large("tide_lamp", 1, 4, { glow_color = "#b0e4ff", glow_radius = 14 })
large("beacon_lens", 3, 6, { glow_color = "#fff3d0", glow_radius = 16, drops = "lantern" })
large("great_hearth", 5, 4, { glow_color = "#ffc080", glow_radius = 16, drops = "brick" })
large("red_banner", 1, 4)
large("blue_banner", 1, 4)
large("torn_sail", 7, 4, { hardness = 1, drops = "wool", yield = 4 })
large("mine_cart", 3, 1, { drops = "gold", yield = 3 })
large("ship_anchor", 3, 1, { drops = "iron_bar", yield = 3 })
large("ship_wheel", 3, 1, { drops = "planks" })
large("cauldron", 3, 1, { glow_color = GHOSTLY, glow_radius = 6, drops = "iron_bar" })
large("gilded_coffin", 3, 1, { hardness = 8, drops = "gold_bar", yield = 3 })

local CARVED = { hardness = 10, drops = "stone", yield = 4 }
for name in ("warden tide ember tomb shrine"):gmatch("%S+") do
  large(name .. "_statue", 3, 1, CARVED)
end
for name, color in pairs({ jade = FIRE, tide = "#b0e4ff", ember = "#ff9a70", gold = FIRE }) do
  large(name .. "_wheel", 5, 1, CARVED)
  patch.tile(name .. "_wheel") { glow_color = color, glow_radius = 12 }
end
large("stone_coffin", 3, 1, CARVED)
large("short_menhir", 3, 1, CARVED)
large("tall_menhir", 3, 1, CARVED)
large("trilithon", 7, 1, CARVED)
