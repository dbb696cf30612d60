scenario "a spinner turns at its own speed" {
  legend = { s = { spawn = "starter_spinner" } },
  map = [[
    ...
    .s.
  ]],
  run = function(t)
    local spinner = world.find("starter_spinner")[1]
    t:wait(1)
    t:near(spinner.sprite.angle, spinner.starter_spin.speed, 0.001)
  end,
}
