local round = require "round"

backdrop "oven" { layers = { { "back.png", extend = "both" } } }

assemblage "view" { camera = {} }

game "kiln" {
  title = "Kiln",
  app_icon = "ball_hot.png",
  world = "1-warming-up",
  title_screen = "title",
  root = {
    round = {},
    tally = {},
    scenery = { backdrop = "oven" },
    soundtrack = { music = "tune" },
  },
  keep = { "tally" },
  on_start = function()
    local x, y, w, h = world.bounds()
    world.spawn("view", x + w / 2, y + h / 2)
    world.spawn("paddle", x + (w - defs.assemblage.paddle.size.w) / 2, y + 1.5)
    round.serve()
  end,
}
