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

local function win_after(t, seconds)
  t:wait(seconds)
  require("match").win()
  t:step(1)
  local took = world.root.match.took
  t:command("level")
  t:step(1)
  t:press("confirm")
  return took
end

scenario "only a better time replaces a level's best" {
  run = function(t)
    local first = win_after(t, 2)
    t:ok(win_after(t, 3) > first)
    t:equal(ui.remember(world.name()), first)
    local better = win_after(t, 1)
    t:ok(better < first)
    t:equal(ui.remember(world.name()), better)
  end,
}

for _, case in ipairs({
  { won = {}, button = "Play", leads_to = 1 },
  { won = { 1, 2 }, button = "Continue", leads_to = 3 },
  { won = { 1, 4 }, button = "Continue", leads_to = 5 },
  { won = { 1, 3, 6 }, button = "Continue", leads_to = 2 },
  { won = { 1, 2, 3, 4, 5, 6 }, button = "Play", leads_to = 1 },
}) do
  local name = "with levels {%s} won, the title leads to level %d"
  scenario(name:format(table.concat(case.won, ", "), case.leads_to))({
    run = function(t)
      local all = require("levels").all()
      for _, number in ipairs(case.won) do
        ui.remember(all[number].name, 30)
      end
      ui.open("title")
      t:click(case.button)
      t:step(1)
      t:equal(world.name(), all[case.leads_to].name)
    end,
  })
end

scenario "a time is shown in whole tenths, and never rounded up to sixty seconds" {
  run = function(t)
    local clock = require("best_times").clock
    t:equal({ clock(0), clock(59.99), clock(67.55) }, { "0:00.0", "0:59.9", "1:07.5" })
  end,
}
