scenario "a mod's world is in the menu of levels, under the name of its file" {
  run = function(t)
    ui.open("level_menu")
    t:click(">")
    t:click("Back yard")
    t:step()
    t:equal(world.name(), "annex:back_yard")
  end,
}

scenario "the focus stays on the button that turns the pages, however few levels are on them" {
  run = function(t)
    ui.open("level_menu")
    t:step()
    for _, action in ipairs({ "up", "right", "select", "select", "select", "select", "down" }) do
      t:press("menu_" .. action)
      t:step()
    end
    t:ok(ui.is_open("level_menu"))
    t:press("menu_down")
    t:press("menu_select")
    t:step()
    t:equal(world.name(), "platformer:2-lock-and-burrow")
  end,
}

for _, name in ipairs({ "platformer:4-sky-ferries", "annex:back_yard" }) do
  scenario("the menu opens on the level being played: " .. name)({
    world = name,
    run = function(t)
      ui.open("level_menu")
      t:step()
      t:press("menu_select")
      t:step()
      t:ok(not ui.is_open("level_menu"))
      t:equal(world.name(), name)
    end,
  })
end
