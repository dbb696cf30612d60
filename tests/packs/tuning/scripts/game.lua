component "observed" {
  doc = "On world.root: what the simulation has seen of the settings.",
  fields = { lives_at_start = 0, distance = 0, changes = "" },
}

game "tuning" {
  title = "Tuning",
  world = "one",
  root = { observed = {} },
  on_start = function()
    world.root.observed.lives_at_start = setting.get("lives")
  end,
}

processor "travel" {
  run = function()
    world.root.observed.distance = world.root.observed.distance + setting.get("speed")
  end,
}

command "read_clock" {
  run = function()
    setting.get("clock")
  end,
}

command "cheat" {
  run = function()
    setting.set("lives", 9)
  end,
}
