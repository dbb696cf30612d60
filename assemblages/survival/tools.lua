-- Picks, swords and the hammer.

---@param name string
---@param body table
local function tool(name, body)
  body.icon, body.stack, body.worn = name .. ".png", 1, "tool"
  item(name)(body)
end

tool("wood_pick", { doc = "Digs 3 times as fast as a hand.", digs = 3, strength = 1.25 })
tool("iron_pick", { doc = "Digs 6 times as fast as a hand.", digs = 6, strength = 1.75 })
tool("diamond_pick", { doc = "Digs 12 times as fast as a hand.", digs = 12, strength = 2 })
tool("ember_pick", { doc = "Digs 24 times as fast as a hand.", digs = 24, strength = 3 })
tool("sword", { doc = "Strikes 4 times as hard as a fist.", strength = 4 })
tool("crystal_sword", { doc = "Strikes 6 times as hard as a fist.", strength = 6 })
tool("ember_sword", { doc = "Strikes 8 times as hard as a fist, and burns.", strength = 8 })
patch.item "ember_sword" { inflicts = { burning = 3 } }

tool("hammer", {
  doc = "Carry it to build walls, put up furniture, and lay blocks in a row.",
  builds = true,
  strength = 1.5,
})
