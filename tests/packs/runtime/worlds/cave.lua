return {
  format = 1,
  gravity = 6,
  legend = { c = { spawn = "crate" } },
  map = [[
    .c.
    ...
  ]],
}
