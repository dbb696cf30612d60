-- The items that cannot be crafted. Their rules are in scripts/survival/relics/.

---@param name string
---@param doc string
---@param stack? integer
local function relic(name, doc, stack)
  item(name) { doc = doc, icon = name .. ".png", stack = stack or 1 }
end

relic("cloud_boots", "While you carry them, you can jump again in mid-air.")
relic("sailcloth", "While you carry it, hold jump as you fall, to glide.")
relic("climbing_claws", "While you carry them, you slide down walls, and can jump up them.")
relic("flippers", "While you carry them, you swim faster, and can dive.")
relic("grappling_hook", "Click on rock up to 18 tiles off, to be pulled there. Jump to let go.")
relic("hearth_charm", "Hold the button for 2 seconds to go home. From home, it takes you back.")
relic("seekers_compass", "Hold it, and it points to a place. Use it to change what it seeks.")
relic("ore_lens", "Hold it to see ore through the rock.")
relic("amber_heart", "Use it for 10 more health, for good. Ten is all that a body can take.", 10)
relic("blasting_charge", "Click to light one, and stand 5 tiles back.", 30)
