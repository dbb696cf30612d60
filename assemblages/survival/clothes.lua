-- Clothing, which changes the player's defence and safe range of temperature.

---@param name string
---@param body table
local function clothing(name, body)
  body.icon, body.stack, body.worn, body.outfit = name .. ".png", 1, "clothing", "player_" .. name
  item(name)(body)
end

clothing("armour", { doc = "Halves the harm of blows and falls.", defence = 2, high = -3 })
clothing("summer_clothes", { doc = "Safe from 12° to 60°.", low = 9, high = 24 })
clothing(
  "winter_clothes",
  { doc = "Safe from -35° to 26°.", low = -38, high = -10, defence = 1.25 }
)

item "wool_coat" {
  extends = "winter_clothes",
  doc = "Safe from -45° to 36°.",
  icon = "wool_coat.png",
  low = -48,
  high = 0,
}
