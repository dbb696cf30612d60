local function open_more_settings(t)
  ui.open("core_settings")
  t:step()
  t:click("More settings")
  t:step()
end

local function press(t, ...)
  for _, action in ipairs({ ... }) do
    t:press(action)
    t:step()
  end
end

scenario "the keys change each type of setting, and stop at the ends of a range" {
  settings = { lives = 8 },
  run = function(t)
    open_more_settings(t)
    press(t, "menu_right", "menu_right", "menu_down", "menu_right", "menu_right")
    press(t, "menu_down", "menu_left", "menu_down", "menu_select", "menu_down", "menu_select")
    t:equal({ setting.get("lives"), setting.get("speed") }, { 9, 1.2 })
    t:equal({ setting.get("difficulty"), setting.get("friendly_fire") }, { "easy", true })
    t:equal(setting.get("clock"), false)
  end,
}

scenario "looking at the screen changes nothing, and runs no tick" {
  run = function(t)
    open_more_settings(t)
    press(t, "menu_down", "menu_down", "menu_up")
    t:equal(world.tick(), 0)
  end,
}

scenario "a dragged slider changes its setting once, when it is let go" {
  run = function(t)
    open_more_settings(t)
    t:point(290, 52)
    t:down("menu_grab")
    t:step(2)
    t:point(470, 52)
    t:step(2)
    t:equal(setting.get("lives"), 3)
    t:up("menu_grab")
    t:step(3)
    t:equal(world.root.observed.changes, "3>9 ")
  end,
}

scenario "later settings are on another page, with the button that restores the defaults" {
  settings = { lives = 8, clock = false },
  run = function(t)
    open_more_settings(t)
    t:click(">")
    t:click("Players")
    t:step()
    t:equal(setting.get("players"), "2")
    t:click("Restore defaults")
    t:step()
    t:equal({ setting.get("players"), setting.get("lives") }, { "1", 3 })
    t:equal(setting.get("clock"), true)
  end,
}

scenario "a change made with no save open goes to new worlds, and one made in a save does not" {
  run = function(t)
    ui.open("new_world")
    setting.set("lives", 5)
    t:click("First")
    t:equal(world.root.observed.lives_at_start, 5)
    setting.set("lives", 6)
    t:step()
    t:equal(setting.get("lives"), 6)
    ui.open("new_world")
    t:click("Second")
    t:equal(world.root.observed.lives_at_start, 5)
  end,
}
