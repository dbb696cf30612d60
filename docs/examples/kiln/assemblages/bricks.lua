local GLAZES = {
  red = { points = 10, color = "#f05249" },
  gold = { points = 20, color = "#ffd84f" },
  green = { points = 30, color = "#74c24d" },
  blue = { points = 40, color = "#76bfee" },
}

for name, glaze in pairs(GLAZES) do
  particles(name .. "_shards")({
    colors = { glaze.color, glaze.color, "#fffaf0" },
    count = 28,
    speed = 8,
    radius = 0.7,
    lifetime = 0.7,
    gravity = 30,
  })

  assemblage(name)({
    category = "bricks",
    size = { w = 2, h = 1 },
    solid = { stops = "cool" },
    sprite = { image = "brick_" .. name .. ".png" },
    brick = { points = glaze.points, shards = name .. "_shards" },
  })
end

particles "stone_shards" { extends = "red_shards", colors = { "#9d9dbe", "#d4d5e8" } }

assemblage "stone" {
  doc = "It takes two hits.",
  extends = "red",
  sprite = { image = "stone.png" },
  brick = { hits = 2, points = 50, cracked = "stone_cracked.png", shards = "stone_shards" },
}

assemblage "ember" {
  doc = "It takes its neighbours with it.",
  extends = "red",
  sprite = { image = "ember_brick.png" },
  explosive = {},
}

assemblage "iron" {
  doc = "Nothing breaks it.",
  category = "bricks",
  size = { w = 2, h = 1 },
  solid = { stops = "ball" },
  sprite = { image = "iron.png" },
}
