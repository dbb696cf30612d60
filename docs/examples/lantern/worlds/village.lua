return {
  format = 2,
  game = "lantern",
  root = { lighting = { daylight = "#ffffff" }, soundtrack = { music = "village" } },
  legend = {
    H = { tile = "hedge" },
    ["~"] = { tile = "water" },
    ["="] = { tile = "fence" },
    O = { tile = "oak" },
    C = { tile = "cherry" },
    F = { tile = "fir" },
    [","] = { tile = "grass" },
    ["*"] = { tile = "flowers" },
    [":"] = { tile = "path" },
    ["@"] = { spawn = "hero" },
    b = { spawn = "bush" },
    p = { spawn = "pot" },
    E = { spawn = "elder" },
  },
  map = [[
    HHHHHHHHHHHHH..HHHHH
    HH................HH
    H...........F......H
    H......O...........H
    H.....p............H
    H..................H
    H.......E..........H
    H.........@........F
    H.C...........~~~~.H
    H....bb......~~~~~.H
    HH........===~~~~.HH
    HHHHHHHHHHHHHHHHHHHH
  ]],
  back = [[
    ,,,,,,,,,,,,,::,,,,,
    ,,,,,,,,,,,,,::,,,,,
    ,,,,,,,,,,,,,::,,,,,
    ,,,,,,,,,,,,,::,,,,,
    ,,*,,,,,*::::::,,,,,
    ,,,::,,,:::::::::*,,
    ,,,::::::::::::::,,,
    ,,,:::::::::,,,,,,,,
    ,,,,,,,,::,,*,,,,,,,
    ,,**,,,,::,,,,,,,,,,
    ,,,,,,,,::,,,,,,,,,,
    ,,,,,,,,,,,,,,,,,,,,
  ]],
  entities = {
    { "cottage", x = 2.3, y = 7 },
    { "cottage", x = 15.4, y = 7.1, sprite = { image = "cottage_blue.png" } },
    { "beacon", x = 9.7, y = 7, sequence = { "theft", other = "thief" } },
    {
      x = 14,
      y = 10,
      known_as = "thief",
      sprite = { animation = "moth.aseprite#fly", offset_y = 7 },
      tween = { tracks = { { to = { sprite = { offset_y = -1 } }, seconds = 1.5 } } },
    },
    {
      x = 12,
      y = 4,
      size = { h = 0.5 },
      sprite = { image = "signpost.png" },
      solid = {},
      talker = { says = "signpost" },
    },
    {
      "portal",
      x = 13,
      y = 11.5,
      size = { w = 2, h = 0.5 },
      portal = { name = "north", world = "marsh", to = "south", arrive_y = -1 },
    },
  },
}
