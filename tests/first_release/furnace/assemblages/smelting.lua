-- A fire takes two of an ore for each bar, and a furnace only one.

patch.item "copper" { smelts_to = "copper_bar" }
patch.item "iron" { smelts_to = "iron_bar" }
patch.item "gold" { smelts_to = "gold_bar" }
patch.item "dirt" { smelts_to = "brick" }
patch.item "meat" { smelts_to = "cooked_meat" }
patch.item "fruit" { smelts_to = "baked_fruit" }

-- It is `optional` in pack.lua, so if it is there at all, it has loaded already.
if packs.cobalt then
  patch.item "cobalt" { smelts_to = "cobalt_bar" }
end
