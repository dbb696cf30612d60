-- Decorative plants and boulders: non-solid tiles that stand on the ground.

for place in ("plains forest jungle desert mountain snowy cave"):gmatch("%S+") do
  tile(place .. "_plants") { category = "plants", image = place .. "_plants.png", hardness = 0.1 }
end

---@param name string
---@param width integer of its picture, in tiles
---@param hardness number
---@param drops? string
local function tall(name, width, hardness, drops)
  animation(name) { image = name .. ".png" }
  tile(name) {
    category = "plants",
    animation = name,
    offset_x = -(width // 2),
    hardness = hardness,
    drops = drops,
  }
end

tall("cactus", 3, 0.6)
tall("shrub", 3, 0.3, "leaves")
tall("fern", 3, 0.2, "jungle_leaves")
tall("boulder", 3, 2, "stone")

for _, name in ipairs({ "plains_plants", "forest_plants", "shrub" }) do
  patch.tile(name) { looks = { autumn = name .. "_autumn.png", winter = name .. "_winter.png" } }
end
