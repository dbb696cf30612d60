return {
  format = 2,
  game = "lantern",
  root = { lighting = { daylight = "#484470" }, soundtrack = { music = "boss" } },
  legend = {
    ["#"] = { tile = "wall" },
    ["%"] = { tile = "wall_face" },
    x = { tile = "bones" },
    ["_"] = { tile = "floor" },
    ["@"] = { spawn = "hero" },
    p = { spawn = "pot" },
    B = { spawn = "brazier" },
  },
  map = [[
    ####################
    #%%%%%%%%%%%%%%%%%%#
    #p................p#
    #.B..............B.#
    #..................#
    #..................#
    #..................#
    #..................#
    #.B..............B.#
    #p.x......@.......p#
    #########..#########
    #########..#########
  ]],
  back = [[
    ____________________
    ____________________
    ____________________
    ____________________
    ____________________
    ____________________
    ____________________
    ____________________
    ____________________
    ____________________
    ____________________
    ____________________
  ]],
  entities = {
    { "moth", x = 9.1, y = 7 },
    {
      "portal",
      x = 9,
      y = 0,
      size = { w = 2, h = 0.5 },
      portal = { name = "south", world = "gallery", to = "north", arrive_y = 2 },
    },
    {
      "portal",
      x = 9.5,
      y = 9,
      sprite = { image = "stairs_up.png", layer = -1, visible = false },
      portal = { name = "stairs", world = "wood", to = "barrow", open = false },
    },
    { "torch", x = 4, y = 10 },
    { "torch", x = 8, y = 10 },
    { "torch", x = 11, y = 10 },
    { "torch", x = 15, y = 10 },
  },
}
