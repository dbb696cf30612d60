if not packs.platformer then
  return
end

local LEVELS = { "1-first-roll", "2-lock-and-burrow", "3-cannon-canyon", "4-sky-ferries" }

local function any(list)
  return list[math.random(math.max(#list, 1))]
end

local function drop_on(hero, e)
  if e then
    hero.position = { x = e.position.x, y = e.position.y + e.size.h + 0.1 }
    hero.velocity = { x = 0, y = -8 }
  end
end

local function collect(hero, name)
  world.spawn(name, hero.position.x, hero.position.y)
end

local DEEDS = {
  function(hero)
    drop_on(hero, any(world.query("hazard", "walker")))
  end,
  function(hero)
    world.spawn("enemy", hero.position.x + 3, hero.position.y + 1)
    if packs.stomp then
      collect(hero, "coin")
      world.spawn("dropped_coin", hero.position.x + 2, hero.position.y + 3)
    end
  end,
  function(hero)
    if packs.double_jump then
      collect(hero, "feather")
    end
  end,
  function(hero)
    local king = packs.boss and world.query("boss")[1]
    if king then
      king.boss = { phase = "king_lies_dazed", seconds = 0 }
      drop_on(hero, king)
    elseif packs.boss then
      world.spawn("beetle_king", hero.position.x + 4, hero.position.y + 1)
    end
  end,
}

command "act" {
  run = function()
    local hero = world.query("lives", "velocity")[1]
    if hero and math.random(12) > 1 then
      any(DEEDS)(hero)
    else
      local hall = packs.boss and math.random(4) == 1
      world.load(hall and "boss:kings-hall" or "platformer:" .. any(LEVELS))
    end
  end,
}
