-- The glow lantern, and the recipes for everything that is made from what the depths give.

animation "glow_lantern" { image = "glow_lantern_lit.png", frames = 4, fps = 4 }

item "glow_lantern" {
  doc = "The widest light of all.",
  icon = "glow_lantern.png",
  spawns = "glow_lantern",
  by_hand = true,
  stack = 20,
}

assemblage "glow_lantern" {
  extends = "lantern",
  sprite = { animation = "glow_lantern" },
  lamp = { color = "#e0fff4", radius = 24, flicker = 0 },
  fixture = { item = "glow_lantern" },
}

for name in ("obsidian emberite ember_bar ember_pick ember_sword"):gmatch("%S+") do
  patch.item(name) { fireproof = true }
end

local priority = 50

---@param name string of the item, and of the recipe
---@param needs table<string, integer>
---@param near? string
local function make(name, needs, near)
  recipe(name) { needs = needs, makes = { [name] = 1 }, near = near, priority = priority }
  priority = priority - 1
end

make("glow_lantern", { glowstone = 3, copper_bar = 1 })
make("diving_helm", { glowstone = 4, copper_bar = 5 })
make("crystal_sword", { crystal = 8, gold_bar = 1, stick = 1 })
make("ember_bar", { emberite = 2, obsidian = 1 }, "fire")
make("ember_pick", { ember_bar = 4, crystal = 2, stick = 2 })
make("ember_sword", { ember_bar = 5, crystal = 3 })
make("ember_armour", { ember_bar = 8, obsidian = 6 })

for _, rock in ipairs({ "gravel", "moss_stone", "slate", "basalt" }) do
  recipe("split_" .. rock) { needs = { [rock] = 1 }, makes = { stone = 1 }, priority = -1 }
end
