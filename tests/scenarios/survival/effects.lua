local effects = require "survival:effects"
local health = require "survival:health"
local inventory = require "survival:inventory"

local ROW = ("."):rep(60) .. "\n"

local function field(name, run)
  scenario(name)({
    game = "survival",
    legend = { ["="] = { tile = "bedrock" } },
    map = ROW:rep(8) .. ("="):rep(60),
    run = function(t)
      run(t, world.spawn("player", 10, 1))
    end,
  })
end

local function animal(t, x, organism)
  local e = world.spawn("animal", x, 1, { organism = organism })
  t:step(2)
  return e
end

local function eat(t, item)
  t:command("give " .. item)
  t:aim(30, 8)
  t:press("use_item")
end

field("drain takes health from an animal, and can kill it", function(t)
  local e = animal(t, 20)
  local before = e.health.value
  health.drain(e, 10, "Poison")
  t:step(2)
  t:near(e.health.value, before - 10, 1e-9)
  health.drain(e, 100, "Poison")
  t:step(2)
  t:equal(world.alive(e), false)
end)

field("poison harms the player and an animal alike, across a save, and ends", function(t, player)
  local e = animal(t, 20)
  local before = e.organism.health
  effects.apply(player, "poison", 4)
  effects.apply(e, "poison", 4)
  t:wait(2)
  t:reload()
  t:near(effects.left(player, "poison"), 2, 0.02)
  t:wait(3)
  t:near(player.health.value, 92, 0.05)
  t:near(e.organism.health, before - 8, 0.05)
  t:equal({ player.health.cause, player.affected, e.affected }, { "Poisoned" })
end)

field("a second dose lengthens an effect, and never shortens or doubles it", function(t, player)
  effects.apply(player, "poison", 2)
  effects.apply(player, "survival:poison", 5)
  effects.apply(player, "poison", 1)
  t:equal({ effects.left(player, "poison"), effects.total(player, "harm") }, { 5, 2 })
  t:fails(function()
    effects.apply(player, "posion", 1)
  end, "posion")
end)

for body, poisons in pairs({ [1] = false, [2] = true }) do
  local name = poisons and "a striped serpent's bite poisons, and it leaves venom"
    or "a plain serpent has no venom"
  field(name, function(t, player)
    local e = animal(t, 12, { hostile = true, genes = { build = 3, body = body } })
    e.organism.attacker = player
    t:wait_until(function()
      return player.health.value < 100
    end, 10)
    t:equal(effects.left(player, "poison") > 4, poisons)
    e.position.x, e.organism.health = 40, 0
    t:step(2)
    local venom = false
    for _, dropped in ipairs(world.query("pickup")) do
      venom = venom or dropped.pickup.item == "venom"
    end
    t:equal(venom, poisons)
  end)
end

field("venom makes the player's blows poison", function(t, player)
  eat(t, "venom")
  t:equal(inventory.count(player, "venom"), 0)
  local e = animal(t, 11)
  t:aim(e.position.x + 0.4, 1.4)
  t:press("use_front")
  t:near(effects.left(e, "poison"), 15, 0.1)
  t:equal(effects.left(player, "poison"), 0)
end)

field("stew keeps off the cold for five minutes, and never overheats", function(t, player)
  local weather = world.root.weather
  t:step()
  weather.climate = weather.climate - 10 - world.root.air.temperature
  eat(t, "stew")
  t:wait(20)
  t:equal(player.health.value, 100)
  t:near(effects.left(player, "warmth"), 280, 0.1)
  effects.cure(player, "warmth")
  t:wait(10)
  t:equal(player.health.cause, "Freezing")
  weather.climate = weather.climate + 40
  eat(t, "stew")
  t:wait(25)
  t:near(player.comfort.felt, 30, 2)
end)

field("fine berries hasten the player for 20 seconds", function(t, player)
  eat(t, "fine_berries")
  t:hold("right", 1)
  t:near(player.velocity.x, 11.25, 0.01)
  t:reload()
  t:wait(19.1)
  t:hold("right", 1)
  t:near(player.velocity.x, 7.5, 0.01)
end)

field("death ends every effect", function(t, player)
  effects.apply(player, "haste", 60)
  effects.apply(player, "poison", 60)
  player.health.value = 1
  t:wait(1)
  t:equal(world.root.run.cause, "Poisoned")
  t:command("new_run")
  t:wait(1)
  t:equal({ player.health.value, player.controller.speed }, { 100, 7.5 })
end)

field("haste speeds an animal up, and warmth spares it the cold, while they last", function(t)
  world.root.ecology.temperature = -10
  local e = animal(t, 20, { genes = { cold_resistance = 0 } })
  e.organism.tame = true -- so that its laws are worked out again, with it in the population
  t:step()
  local speed, ageing = e.organism.laws.speed, e.organism.laws.ageing
  effects.apply(e, "haste", 5)
  effects.apply(e, "warmth", 5)
  t:wait(4)
  t:near(e.organism.laws.speed, 1.5 * speed, 0.03 * speed)
  t:near(e.organism.laws.ageing, ageing - 80 / 60, 0.07)
  t:wait(1.1)
  t:equal({ e.organism.laws.speed, e.organism.laws.ageing }, { speed, ageing })
end)
