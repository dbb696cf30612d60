---@param name string
---@param feeds number
---@param heals number
---@param doc string
local function food(name, feeds, heals, doc)
  item(name) {
    doc = ("%s Eat it for %d energy."):format(doc, feeds),
    icon = name .. ".png",
    stack = 30,
    feeds = feeds,
    heals = heals,
  }
end

food("berries", 5, 0, "From a bush, which bears again.")
food("mushroom", 9, 0, "From forests and caves.")
food("fruit", 12, 0, "Better baked.")
food("baked_fruit", 22, 5, "Heals a little.")
food("meat", 15, -5, "Raw, it does you harm.")
food("cooked_meat", 40, 12, "Heals well.")

tile "berry_bush" {
  category = "plants",
  image = "berry_bush.png",
  hardness = 0.2,
  forage = true,
  drops = "berries",
  yield = 3,
  remains = "picked_bush",
}

tile "picked_bush" {
  category = "plants",
  image = "berry_bush.png",
  color = "#58b078",
  hardness = 1,
  drops = "stick",
  grows = "berry_bush",
  grows_in = 900,
}

tile "mushroom_patch" {
  category = "plants",
  image = "mushroom_patch.png",
  hardness = 0.2,
  forage = true,
  drops = "mushroom",
}
