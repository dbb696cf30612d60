-- A bot wins the game. It reads the world, as a player reads the screen, and only presses keys.

---Holds the keys that lead along a vector.
local function steer(t, dx, dy)
  local slack = math.max(0.4 * math.abs(dx), 0.4 * math.abs(dy), 0.04)
  for action, amount in pairs({ right = dx, left = -dx, up = dy, down = -dy }) do
    if amount > slack then t:down(action) else t:up(action) end
  end
end

---Steers along the shortest path to a place.
local function head_for(t, x, y)
  local hero = input.entity(1)
  local at = hero.position
  for _, point in ipairs(world.path(at.x, at.y, x, y, { entity = hero }) or {}) do
    if math.abs(point.x - at.x) + math.abs(point.y - at.y) > 0.15 then
      return steer(t, point.x - at.x, point.y - at.y)
    end
  end
  steer(t, x - at.x, y - at.y)
end

---Plays one tick: reads on, dodges, strikes, takes a heart, or else heads for the place.
local function play_tick(t, x, y)
  local hero = input.entity(1)
  local foe, heart = world.nearest(hero, "harmful"), world.nearest(hero, "heart", { within = 5 })
  local moth = world.find("moth")[1]
  local dx, dy, distance = world.toward(hero, foe or hero)
  if world.root.dialogue then
    steer(t, 0, 0)
    t:press("confirm")
  elseif moth and moth.harmful and moth.sprite.animation == "moth.aseprite#charge" then
    local toward_x, toward_y = world.toward(hero, moth)
    steer(t, -toward_y, toward_x)
  elseif foe and distance < 1.3 + foe.size.w / 2 then
    local sideways = math.abs(dx) > math.abs(dy)
    steer(t, sideways and dx or 0, sideways and 0 or dy)
    t:down("strike")
    t:step()
    t:up("strike")
    steer(t, 0, 0)
  elseif heart and hero.health.hearts < world.root.quest.hearts then
    head_for(t, heart.position.x, heart.position.y)
  else
    head_for(t, x, y)
  end
  t:step()
end

---Plays until `done` is true. `goal` gives the place to head for.
local function play(t, what, goal, done)
  for _ = 1, 90 * 60 do
    if done() then return steer(t, 0, 0) end
    play_tick(t, goal())
  end
  t:ok(false, "the bot could not " .. what)
end

local function stay()
  local at = input.entity(1).position
  return at.x, at.y
end

local function nearest_imp()
  local at = world.nearest(input.entity(1), "chaser").position
  return at.x, at.y
end

local function go_to(t, room)
  local function door()
    for _, e in ipairs(world.query("portal")) do
      if e.portal.world == "lantern:" .. room then
        local x, y = world.center(e)
        return x // 1 + 0.2, y // 1 + 0.25
      end
    end
  end
  play(t, "reach the " .. room, door, function() return world.name() == "lantern:" .. room end)
end

local function open(t, name)
  local function thing() return world.find(name)[1] end
  local function front() return world.center(thing()) - 0.3, thing().position.y - 0.6 end
  play(t, "open the " .. name, front, function()
    if select(3, world.toward(input.entity(1), thing())) < 1.2 then t:press("confirm") end
    return not (thing().talker or thing().sequence)
  end)
end

scenario "the game is won by input alone" {
  world = "village",
  run = function(t)
    play(t, "see the theft", stay, function() return not world.find("beacon")[1].sequence end)
    go_to(t, "marsh")
    go_to(t, "wood")
    go_to(t, "barrow")
    go_to(t, "cistern")
    open(t, "chest")
    go_to(t, "barrow")
    go_to(t, "crypt")
    play(t, "clear the crypt", nearest_imp, function() return #world.query("chaser") == 0 end)
    open(t, "chest")
    t:equal({ world.root.quest.key, world.root.quest.hearts }, { true, 5 })
    go_to(t, "barrow")
    open(t, "gate")
    go_to(t, "gallery")
    go_to(t, "hall")

    local function moth() return world.center(world.find("moth")[1]) end
    play(t, "beat the moth", moth, function() return world.count("flame") == 1 end)
    go_to(t, "wood")
    go_to(t, "marsh")
    go_to(t, "village")
    play(t, "see the ending", stay, function() return ui.is_open("ending") end)
    t:equal(world.find("beacon")[1].sprite.animation, "beacon.aseprite#lit")
  end,
}
