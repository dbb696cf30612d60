scenario "a spinner turns at its own speed" {
  legend = { s = { spawn = "spinner" } },
  map = [[
    ...
    .s.
  ]],
  run = function(t)
    local spinner = world.find("spinner")[1]
    t:wait(1)
    t:near(spinner.sprite.angle, spinner.spin.speed, 0.001)
  end,
}
