local function play(name, run)
  scenario(name)({ run = run })
end

play("each player moves only their own entity, and naming none means the first", function(t)
  t:join(3)
  t:equal(input.players(), { 1, 3 })
  t:down("up", 3)
  t:hold("right", 0.5)
  t:equal({ input.held("up"), input.held("up", 2), input.held("up", 3) }, { false, false, true })
  t:near(input.entity().position.x, 3, 1e-9)
  t:near(input.entity(3).position.y, 3, 1e-9)
  t:equal({ input.entity(1).position.y, input.entity(3).position.x }, { 0, 6 })
  t:equal(input.entity(2), nil)
end)

play("joining and leaving are each announced once, even across a save", function(t)
  t:join(2)
  t:down("left", 2)
  t:axis("move_y", 0.2, 2)
  t:aim(4, 5, 2)
  t:step()
  t:reload()
  t:equal({ input.players(), input.pressed("left", 2), input.aim(2) }, { { 1, 2 }, true, 4, 5 })
  t:equal(input.axis("move_y", 2), 0.2)
  t:step()
  t:equal(input.pressed("left", 2), false)
  t:leave(2)
  t:equal({ input.players(), input.held("left", 2) }, { { 1 }, false })
  t:equal(world.root.diary.text, "joined 2;left 2;")
end)

play("players stay in the game when a world is loaded", function(t)
  t:join(2)
  world.load("field")
  t:step(2)
  t:equal({ input.players(), world.root.diary.text }, { { 1, 2 }, "" })
end)

play("an axis is analogue on a stick, and whole on keys", function(t)
  t:axis("move_x", -0.4)
  t:axis("throttle", 0.6)
  t:step()
  t:equal({ input.axis("move_x"), input.held("left") }, { -0.4, false })
  t:equal({ input.axis("throttle"), input.pressed("throttle") }, { 0.6, true })
  t:down("left")
  t:down("up")
  t:step()
  t:equal({ input.axis("move_x"), input.axis("move_y") }, { -1, 1 })
  local x, y = input.vector("move_x", "move_y")
  t:near(x, -math.sqrt(0.5), 1e-12)
  t:near(y, math.sqrt(0.5), 1e-12)
end)

play("a command knows who sent it", function(t)
  t:join(2)
  t:command("wave", 2)
  t:command("wave")
  ui.open("greeting")
  t:press("confirm", 2)
  t:down("jump", 2)
  t:press("jump")
  t:step()
  t:equal(world.root.diary.text, "joined 2;wave 2;wave 1;wave 2;hop 1;hop 2;")
  t:equal(input.sender(), 1)
end)

play("a rumble goes to a player, or to an entity's player", function(t)
  t:join(2)
  rumble.play("thud", input.entity(2))
  rumble.play("thud", 2)
  rumble.play("thud")
  rumble.play("thud", world.spawn("crate", 9, 9))
  t:equal({ t:rumbles(), t:rumbles(2), t:sounds() }, { { "thud" }, { "thud", "thud" }, {} })
end)

play("the players' screen lets a player leave", function(t)
  t:join(2)
  ui.open("core_keys")
  t:click("Players")
  t:click("Remove player 2")
  t:equal(ui.scheme(2), nil)
  t:click("Back")
  t:click("Back")
  t:step()
  t:equal(world.root.diary.text, "joined 2;left 2;")
end)

play("a mistake about a player or an axis is named", function(t)
  local mistakes = {
    ["a player is from 1 to 4, not 0"] = { input.held, "up", 0 },
    ['did you mean "move_x"'] = { input.axis, "movex" },
    ["player 2 has not joined; call t:join(2) first"] = { t.press, t, "up", 2 },
    ["there is no player 4, as the game's `players` is 3"] = { t.join, t, 4 },
    ["player 1 is already in the game"] = { t.join, t, 1 },
    ["the first player is always in the game"] = { t.leave, t, 1 },
    ["must be from -1 to 1, not 2"] = { t.axis, t, "move_x", 2 },
  }
  for text, call in pairs(mistakes) do
    t:fails(function()
      call[1](table.unpack(call, 2))
    end, text)
  end
end)

play("the camera frames all the players, and zooms out only as far as it must", function(t)
  local lens = world.find("lens")[1]
  t:join(2)
  t:equal({ lens.position.x, lens.position.y, lens.camera.zoom }, { 2.5, 0.5, 1 })
  input.entity(2).position.x = 35
  t:step()
  t:equal({ lens.position.x, lens.camera.zoom }, { 18, 0.75 })
  input.entity(2).position.y = 90
  t:step()
  t:equal(lens.camera.zoom, 0.5)
  lens.camera.smoothing = 0.15
  t:leave(2)
  t:ok(lens.camera.zoom > 0.5 and lens.camera.zoom < 0.6)
  t:wait(1)
  t:equal({ lens.camera.zoom, lens.camera.follow }, { 1, input.entity() })
end)

play("a leash stops players from parting, and lets them travel together", function(t)
  world.find("lens")[1].camera = { leash = true, min_zoom = 1 }
  t:join(2)
  local first, second = input.entity(1).position, input.entity(2).position
  t:down("left")
  t:hold("right", 4, 2)
  t:near(second.x + 1 - first.x, 26, 1e-6)
  t:up("left")
  t:down("right")
  local from = second.x
  t:hold("right", 1, 2)
  t:near(second.x - from, 6, 0.25)
end)
