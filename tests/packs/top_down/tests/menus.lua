scenario "a disabled action is never held, and the menus keep their own" {
  run = function(t)
    t:equal(input.held("jump") or input.pressed("left") or input.released("right"), false)
    t:equal(defs.action.menu_left.keys[1], "left")
    ui.open("core_settings")
    t:step()
    t:press("menu_left")
    t:click("Keys")
    t:step()
    t:equal(ui.is_open("core_keys"), true)
  end,
}

-- Twice, as the second must not see the first's save.
for round = 1, 2 do
  scenario("a game is begun, left and opened again by its menus, round " .. round) {
    run = function(t)
      world.root.score.points = 3
      ui.open("title")
      t:click("New")
      t:equal(ui.is_open("title"), false)
      t:equal(world.root.score.points, 0)
      world.root.score.points = 7
      ui.open("pause_menu")
      t:click("Leave")
      t:equal(ui.is_open("title"), true)
      t:equal(world.root.score.points, 0)
      t:step()
      t:click("Open slot")
      t:equal(world.root.score.points, 7)
    end,
  }
end
