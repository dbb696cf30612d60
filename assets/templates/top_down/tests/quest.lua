scenario "the gardener says where the gem is" {
  world = "garden",
  run = function(t)
    t:hold("up", 1)
    t:press("confirm")
    t:wait(1) -- while the line appears
    t:click("Yes")
    t:step()
    t:equal(world.root.dialogue.text, "It is in the cave, to the east.")
  end,
}

scenario "the way east leads to the cave, whose slime gives chase" {
  world = "garden",
  run = function(t)
    t:down("right")
    t:wait_until(function() return world.count("slime") == 1 end, 3)
    t:wait_until(function() return world.find("slime")[1].route.target == input.entity(1) end, 3)
  end,
}

scenario "walking into the gem picks it up" {
  entities = { { "hero" }, { "gem", x = 2, y = 2 } },
  run = function(t)
    t:down("up")
    t:hold("right", 1)
    t:equal(input.entity(1).pocket.gems, 1)
  end,
}
