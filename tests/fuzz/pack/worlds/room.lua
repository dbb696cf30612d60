return {
  format = 1,
  game = "fuzz",
  origin = { -5, -2 },
  gravity = 30,
  seed = 7,
  root = { ecology = { day = 1 }, sky = {}, lighting = {}, precipitation = {} },
  legend = {
    ["#"] = { tile = "stone" },
    ["é"] = { tile = "plank" },
    ["~"] = { liquid = "brine" },
    c = { spawn = "crate", walker = { speed = 3 }, facing = { direction = "left" } },
  },
  map = [[
    ~...........
    .c...é.c....
    ############
  ]],
  back = "é",
  layers = { { name = "far", map = ".#", depth = -70, offset_x = 0.5, color = "#ffffff80" } },
  entities = {
    { "crate", x = -1, y = -1, known_as = "hero", controller = {}, lamp = { radius = 2 } },
    {
      x = -1,
      y = -1,
      size = { w = 4, h = 1 },
      sample = { other = "hero", number = 0, data = { 1 } },
    },
    { x = 0, y = 0, camera = { follow = "hero" } },
    { x = 3, y = 0, spawner = { assemblage = "crate", period = 0.45 } },
    {
      x = 4,
      y = -1,
      organism = { species = "grazer", genes = { pace = 2 }, race = 1, tame = true },
    },
    { x = 5, y = -1, organism = { species = "grazer", hostile = true } },
    { x = 6, y = -1, organism = { species = "shrub", fruit = 2 } },
    { x = 1, y = -1, edible = { energy = 5 }, quarry = {}, lifetime = { seconds = 0.5 } },
  },
}
