scenario "a setting has its default, and what was left out is filled in" {
  run = function(t)
    t:equal(math.type(setting.get("lives")), "integer")
    t:equal(math.type(setting.get("speed")), "float")
    t:equal({ setting.get("difficulty"), setting.get("players") }, { "normal", "1" })
    t:equal({ setting.get("friendly_fire"), setting.get("clock") }, { false, true })
    t:equal(defs.setting.friendly_fire.label, "Friendly fire")
    t:equal({ defs.setting.speed.type, defs.setting.lives.step }, { "number", 1 })
  end,
}

scenario "a scenario's settings hold from the start, with no on_change" {
  settings = { lives = 7, clock = false },
  run = function(t)
    t:step()
    t:equal({ world.root.observed.lives_at_start, world.root.observed.changes }, { 7, "" })
    t:equal(setting.get("clock"), false)
  end,
}

scenario "a change waits for the next tick, and comes before its processors" {
  run = function(t)
    setting.set("speed", 2)
    t:equal({ setting.get("speed"), setting.list()[2].value }, { 1, 2 })
    t:step()
    t:equal({ setting.get("speed"), world.root.observed.distance }, { 2, 2 })
  end,
}

scenario "on_change runs only when the value becomes different" {
  run = function(t)
    setting.set("lives", 3)
    setting.set("lives", 5)
    setting.set("lives", 5)
    setting.set("lives", nil)
    t:step()
    t:equal(world.root.observed.changes, "3>5 5>3 ")
  end,
}

scenario "a value survives a save and world.load" {
  run = function(t)
    t:command("setting lives 6")
    t:reload()
    t:equal(setting.get("lives"), 6)
    world.load("one")
    t:step()
    t:equal({ setting.get("lives"), world.root.observed.lives_at_start }, { 6, 6 })
  end,
}

scenario "the console sets each type, and restores a default" {
  run = function(t)
    for _, line in ipairs({ "friendly_fire true", "players 2", "clock false", "speed 1.25" }) do
      t:command("setting " .. line)
    end
    t:equal({ setting.get("friendly_fire"), setting.get("players") }, { true, "2" })
    t:equal({ setting.get("clock"), setting.get("speed") }, { false, 1.25 })
    t:command("setting speed nil")
    t:equal(setting.get("speed"), 1)
  end,
}

scenario "a value that does not fit is refused" {
  run = function(t)
    for line, message in pairs({
      ["lives 10"] = "lives: expected at most 9",
      ["lives 2.5"] = "expected an integer",
      ["difficulty eazy"] = 'did you mean "easy"',
      ["friendly_fire 1"] = "expected true or false",
      ["livs 2"] = 'unknown setting "livs"',
    }) do
      t:fails(function()
        t:command("setting " .. line)
      end, message)
    end
    t:fails(function()
      setting.set("speed", 0 / 0)
    end, "a finite number")
    t:step()
    t:equal({ setting.get("lives"), setting.get("speed") }, { 3, 1 })
  end,
}

scenario "the simulation can neither read a player's setting nor change any" {
  run = function(t)
    t:fails(function()
      t:command("read_clock")
    end, "only a HUD or a screen can read it")
    t:fails(function()
      t:command("cheat")
    end, "only in the draw function")
  end,
}
