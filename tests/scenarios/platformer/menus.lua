scenario "the pause menu holds the world until it is left" {
  run = function(t)
    t:press("pause")
    local hash = world.hash()
    t:hold("right", 1)
    t:equal(world.hash(), hash)
    t:click("Resume")
    t:step(1)
    t:ok(world.hash() ~= hash and not ui.is_open("pause_menu"))
  end,
}

scenario "restarting goes to the level's start" {
  run = function(t)
    local x = world.find("player")[1].position.x
    t:hold("right", 0.5)
    t:press("pause")
    t:click("Restart level")
    t:step(1)
    t:equal({ world.root.match.phase, world.find("player")[1].position.x }, { "start", x })
  end,
}

scenario "the menu of levels leads to each of them" {
  run = function(t)
    local all = require("levels").all()
    t:equal(#all, 6)
    for _, level in ipairs(all) do
      ui.open("title")
      t:click("Levels")
      t:click(level.title)
      t:step(1)
      t:equal({ world.name(), world.root.match.phase }, { level.name, "start" })
      t:ok(not ui.is_open("title"))
    end
  end,
}

scenario "menus work by keys alone, and back goes one step" {
  run = function(t)
    t:press("pause")
    for _ = 1, 3 do
      t:press("menu_down")
    end
    t:press("menu_select")
    t:ok(ui.is_open("core_settings"))
    t:press("menu_back")
    t:ok(ui.is_open("pause_menu") and not ui.is_open("core_settings"))
  end,
}

scenario "a badge shows while its component is there" {
  run = function(t)
    local badges, player = require "badges", world.find("player")[1]
    player.keyring.count = 2
    t:equal(badges.of(player), { { name = "keys", image = "platformer:key_icon.png", text = "2" } })
    player.keyring = nil
    t:equal(badges.of(player), {})
  end,
}
