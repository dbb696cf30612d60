-- Lights, fires and furniture that the player can place.

---Defines an item, and the assemblage of the same name that placing the item spawns.
---@param name string
---@param carried table
---@param placed table
local function furniture(name, carried, placed)
  carried.icon, carried.spawns = carried.icon or name .. ".png", name
  placed.category, placed.fixture.item, placed.sprite.layer = "furniture", name, -10
  item(name)(carried)
  assemblage(name)(placed)
end

animation "torch" { image = "torch.png", frames = 4, fps = 8 }

for _, name in ipairs({ "lantern", "campfire", "fireplace" }) do
  animation(name) { image = name .. "_lit.png", frames = 4, fps = 8 }
end

for model = 1, 4 do
  animation("painting_" .. model) { image = ("painting_%d.png"):format(model) }
end

furniture("torch", {
  doc = "Gives light, in hand or put up.",
  icon = "torch_icon.png",
  by_hand = true,
}, {
  size = {},
  sprite = { animation = "torch" },
  lamp = { color = "#ffdeac", radius = 14, flicker = 0.06 },
  fixture = {},
})

furniture("lantern", { doc = "A wide and steady light.", by_hand = true, stack = 20 }, {
  size = {},
  sprite = { animation = "lantern" },
  lamp = { color = "#ffeed0", radius = 20, flicker = 0.01 },
  fixture = {},
})

furniture("campfire", { doc = "Warms, cooks and smelts.", by_hand = true, stack = 10 }, {
  size = {},
  sprite = { animation = "campfire" },
  lamp = { color = "#ffd6a0", radius = 13, flicker = 0.12 },
  fire = { warmth = 25, radius = 6 },
  fixture = { on = "floor" },
})

furniture("fireplace", { doc = "Warms a whole house, cooks and smelts.", stack = 10 }, {
  size = { w = 2, h = 2 },
  sprite = { animation = "fireplace" },
  lamp = { color = "#ffd6a0", radius = 16, flicker = 0.08 },
  fire = { warmth = 50, radius = 12 },
  cosy = {},
  fixture = { on = "floor" },
})

furniture("chair", { doc = "You heal faster near it.", stack = 10 }, {
  size = { w = 1, h = 1.5 },
  sprite = { image = "chair_placed.png" },
  facing = {},
  cosy = {},
  fixture = { on = "floor" },
})

furniture("table", { doc = "You heal faster near it.", stack = 10 }, {
  size = { w = 2, h = 1 },
  sprite = { image = "table_placed.png" },
  cosy = {},
  fixture = { on = "floor" },
})

furniture("painting", {
  doc = "One of four, for a wall. You heal faster near it.",
  stack = 10,
  models = { painting_1 = 1, painting_2 = 1, painting_3 = 1, painting_4 = 1 },
}, {
  size = { w = 2, h = 2 },
  sprite = { animation = "painting_1" },
  cosy = {},
  fixture = { on = "wall" },
})
