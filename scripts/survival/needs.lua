component "energy" {
  fields = {
    value = { type = "number", default = 100, min = 0 },
    most = { type = "number", default = 100, min = 1 },
  },
}

component "comfort" { fields = { low = 5, high = 35, felt = 20 } }

component "run" {
  fields = { over = false, days = { type = "integer" }, cause = "", started = 540 },
}

command "new_run" {
  doc = "new_run: begins again, once the run is over.",
  run = function()
    world.root.run.over = false
  end,
}
