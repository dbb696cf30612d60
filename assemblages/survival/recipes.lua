-- The crafting recipes, in the order that a player needs them. The inventory lists them in this
-- order.

local priority = 100

---@param name string of the item, and of the recipe
---@param count integer
---@param needs table<string, integer>
---@param near? string
local function make(name, count, needs, near)
  recipe(name) { needs = needs, makes = { [name] = count }, near = near, priority = priority }
  priority = priority - 1
end

make("planks", 4, { log = 1 })
make("stick", 4, { planks = 1 })
make("wood_pick", 1, { planks = 3, stick = 2 })
make("campfire", 1, { stone = 3, stick = 4 })
make("torch", 4, { stick = 2, coal = 1 })
make("ladder", 3, { stick = 4 })
make("hammer", 1, { planks = 2, stick = 2 })

make("door", 1, { planks = 4 })
make("bed", 1, { planks = 6, leaves = 8 })
make("chest", 1, { planks = 8 })
make("hoe", 1, { stone = 2, stick = 2 })
make("bow", 1, { stick = 4, leaves = 3 })
make("arrow", 4, { stick = 2, stone = 1, leaves = 1 })

make("cooked_meat", 1, { meat = 1 }, "fire")
make("baked_fruit", 1, { fruit = 1 }, "fire")
make("baked_tuber", 1, { tuber = 1 }, "fire")
make("bread", 1, { wheat = 3 }, "fire")
make("pottage", 1, { tuber = 2, wheat = 1, mushroom = 1 }, "fire")
make("pie", 1, { wheat = 2, fruit = 2 }, "fire")
recipe "charcoal" { needs = { log = 1 }, makes = { coal = 1 }, near = "fire", priority = priority }

make("iron_bar", 1, { iron = 2, coal = 1 }, "fire")
make("copper_bar", 1, { copper = 2, coal = 1 }, "fire")
make("gold_bar", 1, { gold = 2, coal = 1 }, "fire")

make("furnace", 1, { stone = 12, brick = 4 })

make("iron_pick", 1, { iron_bar = 3, stick = 2 })
make("sword", 1, { iron_bar = 2, stick = 1 })
make("iron_arrow", 8, { arrow = 8, iron_bar = 1 })
make("armour", 1, { iron_bar = 6, copper_bar = 2 })
make("crystal_arrow", 8, { iron_arrow = 8, crystal = 1 })
make("diamond_pick", 1, { diamond = 3, gold_bar = 1, stick = 2 })
make("lantern", 1, { copper_bar = 1, torch = 1 })
make("bucket", 1, { copper_bar = 2 })
make("summer_clothes", 1, { leaves = 8, stick = 2 })
make("winter_clothes", 1, { leaves = 16, copper_bar = 1 })

make("saddle", 1, { planks = 2, leaves = 6 })
make("saddlebag", 1, { stick = 4, leaves = 10 })
make("shears", 1, { iron_bar = 1, stick = 2 })
make("wool_coat", 1, { wool = 12 })
make("stew", 1, { meat = 1, mushroom = 1 }, "fire")
make("venom", 1, { mushroom = 3, berries = 2 }, "fire")

make("chair", 1, { planks = 2, stick = 4 })
make("table", 1, { planks = 4, stick = 4 })
make("stone_block", 2, { stone = 2 })
make("brick", 2, { dirt = 2 }, "fire")
make("fireplace", 1, { brick = 10, coal = 3 })
make("painting", 1, { planks = 2, gold_bar = 1, berries = 3 })

-- Other ways to get the same things.
recipe "twigs" { needs = { branch = 1 }, makes = { stick = 4 }, priority = -1 }
recipe "cut_fronds" { needs = { jungle_leaves = 1 }, makes = { leaves = 1 }, priority = -1 }
recipe "pine_wool" { needs = { needles = 1 }, makes = { leaves = 1 }, priority = -1 }

for _, rock in ipairs({ "sandstone", "jungle_stone", "ice_stone" }) do
  recipe("split_" .. rock) { needs = { [rock] = 1 }, makes = { stone = 1 }, priority = -1 }
end
