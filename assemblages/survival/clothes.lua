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

clothing("diving_helm", { doc = "A minute's more breath.", breath = 60, low = -10, defence = 1.25 })

clothing("ember_armour", {
  doc = "Safe from -10° to 90°. It resists blows and lava.",
  defence = 3,
  low = -13,
  high = 54,
  fireproof = true,
})

-- These outfits move as the player's own does.
for _, outfit in ipairs({ "player_diving_helm", "player_ember_armour" }) do
  for pose in ("idle walk work swim climb ride rise fall"):gmatch("%S+") do
    local image = (pose == "rise" or pose == "fall") and "jump" or pose
    animation(outfit .. "_" .. pose) {
      extends = "player_" .. pose,
      image = ("%s_%s.png"):format(outfit, image),
    }
  end
end
