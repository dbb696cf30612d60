local function go(t, name, options)
  world.load(name, options)
  t:step()
end

local function walk_to(t, way, name)
  t:down(way)
  t:wait_until(function() return world.name() == "rooms:" .. name end, 3)
  t:up(way)
end

scenario "a portal takes the player to its twin, and the room comes back as it was" {
  world = "hall",
  run = function(t)
    local hero, pots = world.find("hero")[1], world.find("pot")
    world.destroy(pots[1])
    pots[2].position.x = 2
    world.set_tile(0, 0, "wall")
    world.root.lever.pulled = true
    world.root.purse = { coins = 1, owner = hero }
    walk_to(t, "right", "cellar")
    t:equal(world.find("hero"), { hero }, "the cellar's own is left out")
    t:equal(hero.position, { x = 100, y = 11.5 })
    t:equal(world.query("camera")[1].camera.follow, hero)
    t:equal({ world.root.lever, world.root.purse.owner }, { nil, hero })
    t:ok(not world.alive(pots[2]))
    t:equal(world.root.visits, { built = 2, door = "west", remembered = false })
    t:equal(world.remembered(), { "rooms:hall" })
    world.root.purse.coins = 5
    world.destroy(world.find("pot")[1])
    t:wait(0.5)
    t:equal(world.name(), "rooms:cellar", "it does not bounce back")
    t:reload()

    t:hold("right", 0.2)
    walk_to(t, "left", "hall")
    t:equal({ world.find("pot"), pots[2].position.x }, { { pots[2] }, 2 })
    t:equal({ world.tile(0, 0), world.root.lever.pulled }, { "wall", true })
    t:equal(world.root.purse, { coins = 5, owner = hero })
    t:equal(world.root.visits, { built = 2, door = "east", remembered = true })
    t:equal(hero.position, { x = 5.5, y = 1.5 })
    t:hold("left", 0.2)
    walk_to(t, "right", "cellar")
    t:equal(world.count("pot"), 0)
  end,
}

scenario "the screen darkens while the world stands still, and clears in the next" {
  world = "hall",
  run = function(t)
    local pot = world.spawn("pot", 0, 0, { velocity = { x = 60 } })
    world.root.fade = { color = "#ffffff" }
    go(t, "cellar", { fade = 0.1, remember = true })
    t:step(2)
    t:equal({ world.root.fade.amount, pot.position.x }, { 0.5, 1 })
    t:reload()
    t:step(4)
    t:equal(world.name(), "rooms:cellar")
    t:equal(world.root.fade, { amount = 1, color = "#ffffff" })
    t:step(3)
    t:equal(world.root.fade.amount, 0.5)
    go(t, "hall")
    t:equal({ world.root.fade.amount, pot.position.x }, { 0, 1 })
  end,
}

scenario "a room's timers wait for the player's return" {
  world = "hall",
  run = function(t)
    local timer = world.after(1, "bell")
    t:step(29)
    go(t, "cellar", { remember = true })
    t:equal(world.cancel(timer), false)
    t:step(99)
    go(t, "hall")
    t:equal(world.time_left(timer), 0.5)
    t:ok(world.after(9, "bell") ~= timer)
    t:step(30)
    t:equal(world.root.lever.rung, 160)
  end,
}

scenario "travellers and second players go along, and arrive beside the door" {
  world = "hall",
  run = function(t)
    local hero, pot = world.find("hero")[1], world.find("pot")[1]
    local friend = world.spawn("hero", 2, 2, { controller = { player = 2 } })
    pot.traveller = {}
    walk_to(t, "right", "cellar")
    t:equal({ world.count("hero"), world.count("pot") }, { 2, 2 })
    t:ok(friend.position.x < 101 and pot.position.x < 101)
    go(t, "cellar", { carry = { hero }, door = "stairs", remember = true })
    t:equal(hero.position, { x = 106.25, y = 11.25 })
    go(t, "hall", { carry = { hero, hero } })
    t:equal({ world.count("hero"), world.count("pot"), world.alive(pot) }, { 1, 1, false })
  end,
}

scenario "with no door a carried player takes the place of the world's own" {
  world = "hall",
  run = function(t)
    local hero = world.find("hero")[1]
    go(t, "cellar", { carry = { hero } })
    t:equal({ world.find("hero"), hero.position }, { { hero }, { x = 104, y = 12 } })
    t:equal(world.remembered(), {})
    world.load("hall", { carry = { hero }, door = "eats" })
    t:fails(function() t:step() end, 'rooms:hall has no portal named "eats"; did you mean "east"')
    t:fails(function() world.load({ carry = { world.root } }) end, "use keep")
  end,
}

scenario "a portal with no world moves the player within this one, unless it is shut" {
  world = "hall",
  run = function(t)
    local hero, pad = world.find("hero")[1], world.find("portal")[2]
    pad.portal.open = false
    hero.position = { x = 1.25, y = 0.25 }
    t:step(2)
    t:equal(hero.position.x, 1.25)
    pad.portal.open = true
    t:step()
    t:equal(hero.position, { x = 3.25, y = 3.25 })
    t:equal(world.root.visits.built, 1)
  end,
}

scenario "a room's links pass to a new player, who arrives where the old one left" {
  world = "hall",
  run = function(t)
    world.find("hero")[1].position.x = 4
    go(t, "cellar", { door = "stairs", remember = true })
    go(t)
    local heir = world.find("hero")[1]
    go(t, "hall", { carry = { heir } })
    t:equal({ world.query("camera")[1].camera.follow, heir.position }, { heir, { x = 4, y = 1.5 } })
  end,
}

scenario "a room to which no player comes back places its own again" {
  world = "hall",
  run = function(t)
    world.root.lever.pulled = true
    go(t, "cellar", { door = "stairs", remember = true })
    go(t, "hall")
    local hero = world.find("hero")[1]
    t:equal({ world.count("hero"), hero.position.x, world.root.lever.pulled }, { 1, 3, true })
    t:equal({ world.query("camera")[1].camera.follow, world.count("pot") }, { hero, 2 })
  end,
}

scenario "what goes along is not also left behind" {
  world = "hall",
  run = function(t)
    go(t, "cellar", { door = "stairs", remember = true, keep = { "lever" } })
    t:ok(world.root.lever)
    go(t, "hall", { door = "far_pad" })
    t:equal(world.root.lever, nil)
  end,
}

scenario "a traveller's touches end as it leaves, and one who joins in the fade goes too" {
  world = "hall",
  run = function(t)
    local hero = world.find("hero")[1]
    world.spawn("pot", 5, 1, { mud = {} })
    t:down("right")
    t:wait_until(function() return world.root.fade end, 3)
    t:equal(hero.controller.speed, 3)
    local friend = world.spawn("hero", 0, 0, { controller = { player = 2 } })
    t:wait(0.5)
    t:equal({ world.name(), hero.controller.speed }, { "rooms:cellar", 6 })
    t:ok(world.alive(friend))
    world.shake(0.5)
    world.shake(0.1)
    t:equal(world.query("camera")[1].camera.shake, 0.5)
  end,
}

scenario "a room that is left as it fades in is not remembered dark" {
  world = "hall",
  run = function(t)
    world.root.trap = { to = "outside" }
    go(t, "cellar", { keep = { "trap" }, fade = 0.1 })
    t:wait(0.5)
    t:equal(world.remembered(), { "rooms:cellar" })
    go(t, "cellar")
    t:equal(world.root.fade.amount, 0)
  end,
}

scenario "a carried animal leaves one ecosystem, and joins the other" {
  world = "hall",
  run = function(t)
    local stays = world.spawn("hen", 2, 0)
    go(t, "cellar", { remember = true })
    local hen = world.spawn("hen", 102, 10)
    t:step(2)
    t:equal(hen.organism.id, 1)
    go(t, "hall", { carry = { hen }, door = "far_pad", remember = true })
    t:step(2)
    t:equal({ world.count("hen"), stays.organism.id, hen.organism.id }, { 2, 1, 2 })
    go(t, "cellar")
    t:step(2)
    t:equal(#world.query("organism"), 0)
  end,
}

scenario "a forgotten room starts afresh, and its handles stay dead" {
  world = "hall",
  run = function(t)
    local pot = world.find("pot")[1]
    world.root.lever.pulled = true
    go(t, "cellar", { remember = true })
    world.forget("hall")
    go(t, "hall", { remember = true })
    t:equal({ world.root.lever.pulled, world.alive(pot), world.count("pot") }, { false, false, 2 })
    world.forget()
    t:equal(world.remembered(), {})
  end,
}

scenario "an endless world comes back with its far land and its dormant entities" {
  world = "hall",
  run = function(t)
    local hero = world.find("hero")[1]
    go(t, "outside", { carry = { hero }, door = "mouth" })
    t:step()
    local pot = world.spawn("pot", 3, 6)
    world.set_tile(2, 10, "wall")
    hero.position.x = 3000
    t:step(2)
    t:ok(not world.alive(pot))
    go(t, "cellar", { carry = { hero }, remember = true })
    t:reload()
    go(t, "outside", { carry = { hero }, door = "mouth" })
    t:step(2)
    t:equal({ hero.position.x, pot.position.x, world.tile(2, 10) }, { 0.25, 3, "wall" })
  end,
}

scenario "random journeys keep every room's pots, and a save on the way changes no hash" {
  world = "hall",
  run = function(t)
    local hero, names, pots = world.find("hero")[1], { "hall", "cellar", "outside" }, {}
    local here = "hall"
    pots[here] = world.find("pot")
    for _ = 1, 60 do
      table.insert(pots[here], world.spawn("pot", 3, 12))
      world.destroy(table.remove(pots[here], math.random(#pots[here])))
      table.insert(pots[here], world.spawn("pot", 4, 12))
      local carried = math.random(2) == 1 and table.remove(pots[here]) or nil
      local to, remember = names[math.random(3)], math.random(5) > 1
      if not remember then
        pots[here] = nil
      end
      local door = ({ hall = "far_pad", cellar = "stairs", outside = "mouth" })[to]
      go(t, to, { carry = { hero, carried }, remember = remember, door = door })
      t:step()
      here = to
      if pots[here] then
        table.insert(pots[here], carried)
      else
        pots[here] = world.find("pot")
      end
      t:equal(world.count("pot"), #pots[here])
      for _, pot in ipairs(pots[here]) do
        t:equal(world.assemblage(pot), "pot")
      end
      local hash = world.hash()
      t:reload()
      t:equal(world.hash(), hash)
    end
  end,
}
