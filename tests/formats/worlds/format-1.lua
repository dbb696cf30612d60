return {
  format = 1,
  game = "formats",
  origin = { -5, -2 },
  gravity = 30,
  seed = 7,
  root = { sample = { text = "root" } },
  legend = {
    ["#"] = { tile = "stone" },
    ["é"] = { tile = "moss" },
    c = { spawn = "crate", sample = { whole = 3 } },
  },
  map = [[
    ......
    .c...é
    ######
  ]],
  back = [[
    é
    ..
  ]],
  entities = {
    { "marker", x = -4, y = -1, facing = { direction = "left" } },
    { x = 0.5, y = 0.25, sprite = { color = "#ffcc00" } },
  },
}
