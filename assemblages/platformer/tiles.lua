-- Tumble's tiles: ground, slopes, ledges, back walls and plants.

local MATERIALS = { "ground", "sandstone", "ruin" }

-- Named for a player moving right. A low and a high slope together rise gently by one tile.
local SLOPES = {
  { name = "up", left = 0, right = 1 },
  { name = "down", left = 1, right = 0 },
  { name = "up_low", left = 0, right = 0.5 },
  { name = "up_high", left = 0.5, right = 1 },
  { name = "down_high", left = 1, right = 0.5 },
  { name = "down_low", left = 0.5, right = 0 },
}

local rock = { table.unpack(MATERIALS) }
for _, material in ipairs(MATERIALS) do
  for _, shape in ipairs(SLOPES) do
    table.insert(rock, material .. "_" .. shape.name)
  end
end

tile "ground" {
  category = "terrain",
  solid = true,
  image = "ground.png",
  edges = true,
  joins = rock,
}
tile "sandstone" { extends = "ground", image = "sandstone.png" }
tile "ruin" { extends = "ground", image = "ruin.png" }

for _, material in ipairs(MATERIALS) do
  for _, shape in ipairs(SLOPES) do
    local name = material .. "_" .. shape.name
    tile(name)({
      category = "slopes",
      solid = true,
      slope = { left = shape.left, right = shape.right },
      image = name .. ".png",
    })
  end
end

tile "ledge" {
  doc = "Can be jumped onto from below.",
  category = "terrain",
  solid = true,
  one_way = true,
  image = "ledge.png",
  edges = true,
}

-- For the back layer.
tile "ground_wall" { category = "walls", image = "ground_wall.png", edges = true, joins = rock }
tile "sandstone_wall" { extends = "ground_wall", image = "sandstone_wall.png" }
tile "ruin_wall" { extends = "ground_wall", image = "ruin_wall.png" }

tile "meadow_plants" { category = "scenery", image = "meadow_plants.png" }
tile "canyon_plants" { extends = "meadow_plants", image = "canyon_plants.png" }
tile "night_plants" { extends = "meadow_plants", image = "night_plants.png" }
