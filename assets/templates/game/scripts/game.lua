backdrop "sky" { color = "#76bfee" }

game "starter" {
  title = "starter",
  world = "first",
  title_screen = "core_title",
  root = { scenery = { backdrop = "sky" } },
  on_start = function()
    world.spawn("view", 0, 0, { camera = { follow = world.find("hero")[1] } })
  end,
}

patch.screen "core_pause" { enabled = true }
