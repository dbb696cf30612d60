game "starter" {
  title = "starter",
  world = "garden",
  title_screen = "core_title",
  gravity = 0,
  sort_by_y = true,
  screen_width = 320,
  screen_height = 180,
  on_start = function()
    world.spawn("view", 0, 0, { camera = { follow = input.entity(1) } })
  end,
}

patch.screen "core_pause" { enabled = true }
patch.action "jump" { enabled = false }
