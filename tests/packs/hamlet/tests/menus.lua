scenario "the title starts a game, continues it, and keeps it when another is started" {
  world = "green",
  run = function(t)
    local function leave()
      t:press("pause")
      t:click("Save and go to title")
      t:step()
    end
    ui.open("core_title")
    t:fails(function()
      t:click("Continue")
    end)
    t:click("New game")
    t:hold("right", 0.5)
    t:step()
    local x = input.entity(1).position.x
    t:ok(x > 3)
    leave()
    t:click("Continue")
    t:step()
    t:equal(input.entity(1).position.x, x)
    leave()
    t:click("New game")
    t:step()
    t:equal(input.entity(1).position.x, 0)
    leave()
    t:click("Continue")
    t:equal(ui.remember("saves"), 2)
  end,
}

scenario "the pause menu holds the world until it is resumed" {
  world = "green",
  run = function(t)
    t:press("pause")
    t:hold("right", 0.2)
    t:equal(input.entity(1).position.x, 0)
    t:click("Resume")
    t:hold("right", 0.2)
    t:ok(input.entity(1).position.x > 0)
  end,
}
