local phases = require "phases"

local function cast()
  return world.find("player")[1], world.find("beetle_king")[1]
end

local function drop(hero, king)
  hero.position = { x = king.position.x + 0.6, y = king.position.y + 2 }
end

scenario "the phases come round on time" {
  world = "boss:kings-hall",
  run = function(t)
    local hero, king = cast()
    world.destroy(hero)
    local function after(seconds)
      t:wait(seconds)
      return king.boss.phase
    end
    t:equal({ after(1.4), after(0.2) }, { "king_waits", "king_marches" })
    t:equal({ after(3), world.count("fireball") }, { "king_spits", 0 })
    t:equal({ after(1), world.count("fireball") }, { "king_spits", 1 })
    t:equal({ after(2), after(0.7), king.body.on_ground }, { "king_crouches", "king_leaps", false })
    t:equal({ after(1), king.body.on_ground }, { "king_lies_dazed", true })
    t:equal(after(2.5), "king_marches")
  end,
}

scenario "landing on him costs a life, unless he is dazed" {
  world = "boss:kings-hall",
  run = function(t)
    local hero, king = cast()
    drop(hero, king)
    t:wait(0.3)
    t:equal({ hero.lives.count, king.boss.hits }, { 2, 0 })
    phases.enter(king, "king_lies_dazed")
    t:wait(1)
    drop(hero, king)
    t:wait(0.3)
    t:equal({ hero.lives.count, king.boss.hits, king.boss.phase }, { 2, 1, "king_reels" })
  end,
}

local function steer(t, hero, x)
  local dx = x - hero.position.x - hero.velocity.x * 0.08
  t[dx > 0.2 and "down" or "up"](t, "right")
  t[dx < -0.2 and "down" or "up"](t, "left")
end

local function hop(t, hero, wanted)
  t[(hero.velocity.y > 0 or wanted and not input.held("jump")) and "down" or "up"](t, "jump")
end

local function in_danger(hero)
  local x, y = hero.position.x + hero.velocity.x * 0.15, hero.position.y
  return #world.overlapping(x - 1.6, y, 4, 1, "hazard") > 0
end

-- It keeps its distance, hops over danger, leaves the spot that he leaps at, and jumps on him.
local function fight(t, hero, king)
  local x, dazed = king.position.x + 0.6, phases.of(king).exposed
  local goal = math.max(5, math.min(x + (hero.position.x < x and -8 or 8), 24))
  if dazed then
    goal = x
  elseif king.boss.phase == "king_leaps" then
    local landing = x + king.velocity.x * (1 - king.boss.seconds)
    goal = landing + (landing < 15 and 3.5 or -3.5)
  end
  steer(t, hero, goal)
  local dodge = king.boss.phase ~= "king_leaps" and in_danger(hero)
  local pounce = dazed and math.abs(x - hero.position.x) < 3
  hop(t, hero, hero.body.on_ground and (dodge or pounce))
end

scenario "he can be beaten by input alone" {
  world = "boss:kings-hall",
  run = function(t)
    local hero, king = cast()
    t:wait_until(function()
      return not world.alive(king) or fight(t, hero, king)
    end, 90)
    t:equal(world.count("courtier"), 0)
    t:wait_until(function()
      steer(t, hero, world.find("goal")[1].position.x)
      return world.root.match.phase == "victory"
    end, 10)
  end,
}
