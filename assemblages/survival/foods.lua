-- The items that can be eaten.

---@param name string
---@param feeds number
---@param heals number
---@param doc string
---@param sows? string
local function food(name, feeds, heals, doc, sows)
  item(name) {
    doc = ("%s Eat it for %d energy."):format(doc, feeds),
    icon = name .. ".png",
    stack = 30,
    feeds = feeds,
    heals = heals,
    sows = sows,
  }
end

food("berries", 5, 0, "From a bush. Click on soil to plant one.", "bush")
food("mushroom", 9, 0, "From forests and caves.")
food("fruit", 12, 0, "Better baked. Click on soil to plant it.", "tree")
food("baked_fruit", 22, 5, "Heals a little.")
food("meat", 15, -5, "Raw, it does you harm.")
food("cooked_meat", 40, 12, "Heals well.")
food("stew", 45, 5, "Keeps you warm for 5 minutes.")
food("fine_berries", 10, 0, "Hastens you, or a mount, for 20 seconds.", "bush")
food("fine_fruit", 24, 5, "Hastens you, or a mount, for a minute.", "tree")
food("tuber", 6, 0, "Better baked. Plant it in tilled soil: it bears the cold.")
food("baked_tuber", 16, 3, "Plain and filling.")
food("bread", 36, 5, "A few loaves last out a day.")
food("pie", 60, 25, "Heals very well.")
food("pottage", 55, 10, "Keeps you warm for 10 minutes.")

patch.item "tuber" { plants = "tuber_1", stack = 99 }
patch.item "pottage" { effects = { warmth = 600 } }
patch.item "stew" { effects = { warmth = 300 } }
patch.item "fine_berries" { effects = { haste = 20 } }
patch.item "fine_fruit" { effects = { haste = 60 } }

tile "mushroom_patch" {
  category = "plants",
  image = "mushroom_patch.png",
  hardness = 0.2,
  forage = true,
  drops = "mushroom",
}
