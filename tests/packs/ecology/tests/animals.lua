-- The rules that animals live by, with the behaviours that a species has if it lists none. Most are
-- tried twice: with bodies, and in a leap of the clock.

local health = require "survival:health"
local lab = require "lab"

local function plain(x, organism)
  return lab.animal(x, organism, "plain")
end

local function rule(name, run)
  scenario(name)(lab.field(1000, run))
end

local function deaths()
  return life.census("plain", 0).deaths
end

-- `pass` lets up to that many hours go by.
local function near_and_far(name, run)
  rule(name .. ", near", function(t)
    run(t, function(hours)
      t:wait(60 * hours - 1)
    end)
  end)
  rule(name .. ", far", function(t)
    run(t, function(hours)
      lab.leap(t, math.max(hours, 2) / 24)
    end)
  end)
end

local function ids(t, ...)
  t:step()
  local found = {}
  for i, e in ipairs({ ... }) do
    found[i] = e.organism.id
  end
  return table.unpack(found)
end

local STRONG = lab.genes("animal", { strength = 95 })
local WEAK = lab.genes("animal", { strength = 5 })

rule("energy drains, then health does, and it starves", function(t)
  local e = plain(500, { energy = 20 })
  t:step()
  local laws = e.organism.laws
  lab.hurry(t, 2)
  t:near(e.organism.energy, 20 - laws.hunger / 12, 1e-9)
  t:equal(e.organism.health, laws.health)
  e.organism.energy = 0
  lab.hurry(t, 2)
  t:near(e.organism.health, laws.health - laws.starving / 12, 1e-9)
  lab.leap(t, laws.health / laws.starving + 0.1)
  t:equal({ deaths().hunger, world.count("plain"), world.count("meat") }, { 1, 0, 0 })
end)

rule("health comes back to one that is fed, up to its most", function(t)
  local e = plain(500, { health = 1 })
  t:step()
  lab.hurry(t, 2)
  t:near(e.organism.health, 1 + e.organism.laws.healing / 12, 1e-9)
  lab.hurry(t, 72, lab.feed_all)
  t:equal(e.organism.health, e.organism.laws.health)
end)

near_and_far("the hungry eat the fruit in reach, and the full leave it", function(t, pass)
  local function bush(x)
    return world.spawn("bush", x, lab.GROUND, { organism = { age = 0, fruit = 3 } })
  end
  local hungry, _, eaten, left = -- too young to spend its meal on a child
    ids(t, plain(200, { energy = 5, age = 1 }), plain(800), bush(210), bush(810))
  pass(0.5)
  t:equal({ lab.find(eaten).organism.fruit, lab.find(left).organism.fruit }, { 1, 3 })
  t:ok(lab.find(hungry).organism.energy > 5 + lab.find(eaten).organism.laws.nourishment)
end)

rule("a meal is shared with hungry friends in range, and with nobody else", function(t)
  lab.fill(503, 2, 503, 15, "slab")
  local eater, friend = plain(500, { energy = 1 }), plain(506, { energy = 1 })
  local stranger, distant = plain(507, { energy = 1, race = 2 }), plain(700, { energy = 1 })
  world.spawn("meat", 498, lab.GROUND, { edible = { energy = 20 } })
  lab.watch(t, 5)
  local shared = 20 * eater.organism.laws.sharing
  t:ok(shared > 0)
  t:near(eater.organism.energy, 21 - shared, 1e-9)
  t:near(friend.organism.energy, 1 + shared, 1e-9)
  t:equal({ stranger.organism.energy, distant.organism.energy }, { 1, 1 })
end)

near_and_far("enemies fight though they are full, and the loser is left as meat", function(t, pass)
  local winner, loser =
    plain(500, { genes = STRONG, relations = { [2] = "enemy" } }),
    plain(510, { genes = WEAK, race = 2 })
  t:step()
  local id, meat = winner.organism.id, math.floor(loser.organism.laws.meat + 0.5)
  pass(0.7)
  t:equal({ deaths().fight, world.count("meat") }, { 1, meat })
  t:ok(lab.find(id))
  world.destroy(lab.find(id))
  lab.leap(t, 3)
  t:equal(world.count("meat"), 0, "it rots")
end)

near_and_far("a food race is hunted and eaten by the hungry alone", function(t, pass)
  local function hunter(x, energy)
    return plain(x, { genes = STRONG, energy = energy, relations = { [2] = "food" } })
  end
  local function prey(x)
    return plain(x, { genes = WEAK, race = 2 })
  end
  local hungry, hunted, _, spared = ids(t, hunter(200, 10), prey(210), hunter(800), prey(810))
  pass(0.8)
  t:equal({ deaths().hunt, lab.find(hunted) == nil, lab.find(spared) ~= nil }, { 1, true, true })
  t:ok(lab.find(hungry).organism.energy > 20)
end)

near_and_far("neutral races leave each other alone, even when hungry", function(t, pass)
  ids(t, plain(500, { energy = 10 }), plain(501, { energy = 10, race = 2 }))
  pass(0.5)
  for _, e in ipairs(world.find("plain")) do
    t:equal(e.organism.health, e.organism.laws.health)
  end
end)

near_and_far("one that is attacked fights back, and may bear the race a grudge", function(t, pass)
  local grudges, winners = 0, 0
  for _ = 1, 20 do
    for x = 50, 950, 100 do
      plain(x, { genes = STRONG, race = 2 })
      plain(x + 2, { genes = WEAK, relations = { [2] = "enemy" } })
    end
    t:step()
    pass(0.2)
    local races = life.census("plain", 0).races
    t:ok(races[1] < 4 and races[2] > 6, "the weak have lost the fights that they began")
    for _, e in ipairs(world.find("plain")) do
      winners = winners + (e.organism.race == 2 and 1 or 0)
      grudges = grudges + (e.organism.relations[1] == "enemy" and 1 or 0)
      world.destroy(e)
    end
  end
  local expected = winners * defs.species.plain.drift.grudge
  t:ok(grudges > 0)
  t:near(grudges, expected, 2 * math.sqrt(expected))
end)

rule("the hostile chase the player; the peaceful and the tame do not", function(t)
  local player = world.spawn("player", 500, lab.GROUND)
  plain(495)
  plain(497, { hostile = true, tame = true })
  lab.watch(t, 6)
  t:equal(player.health.value, 100)
  local hostile = plain(515, { hostile = true })
  t:ok(lab.watch(t, 8, function()
    return player.health.value < 100
  end))
  t:near(player.health.value, 100 - hostile.organism.laws.strength, 0.01)
  t:ok(tr(player.health.cause):find("Bitten"))

  local furthest = 0
  t:down("left")
  lab.watch(t, 12, function()
    furthest = math.max(furthest, hostile.organism.home_x - lab.x(hostile))
  end)
  t:ok(furthest <= hostile.organism.laws.home_range, "it gives up at the end of its range")
  t:ok(hostile.errand.purpose ~= "attack")
end)

rule("the dead are left in peace, until they begin again", function(t)
  local player = world.spawn("player", 500, lab.GROUND, { health = { value = 1 } })
  world.root.run = { x = 500, y = lab.GROUND }
  local hostile = plain(503, { hostile = true })
  lab.watch(t, 6)
  t:equal({ world.root.run.over, hostile.errand.purpose == "attack" }, { true, false })
  t:command("new_run")
  t:ok(lab.watch(t, 15, function()
    return player.health.value < 100
  end))
end)

rule("a peaceful one turns on a player who strikes it", function(t)
  local player, e = world.spawn("player", 500, lab.GROUND), plain(502)
  t:step(2)
  health.hurt(e, 1, "Struck", player)
  t:ok(lab.watch(t, 4, function()
    return player.health.value < 100
  end))
end)

rule(
  "the young keep what their parents agree on, take the rest from either, and stay tame",
  function(t)
    local pair = {
      plain(500, { tame = true, relations = { [3] = "food", [4] = "enemy" } }),
      plain(502, { tame = true, relations = { [3] = "food", [4] = "friend" } }),
    }
    local young, agreed, split = 0, 0, { enemy = 0, friend = 0, food = 0, neutral = 0 }
    t:step()
    lab.hurry(t, 60, function()
      lab.feed_all()
      lab.remove_young(function(child)
        local organism = child.organism
        young, agreed = young + 1, agreed + (organism.relations[3] == "food" and 1 or 0)
        split[organism.relations[4]] = split[organism.relations[4]] + 1
        t:equal({ organism.tame, organism.generation }, { true, 1 })
      end)
      lab.excite(pair)
    end)
    t:ok(young >= 55 and agreed >= young - 3, "but for a rare mutant")
    t:ok(split.enemy > young / 4 and split.friend > young / 4)
  end
)

rule("in a cave the young are born in the cave", function(t)
  lab.fill(400, 5, 600, 13, "slab")
  local pair = { plain(500), plain(502) }
  local young = 0
  t:step()
  lab.hurry(t, 20, function()
    lab.remove_young(function(child)
      young = young + 1
      t:equal({ child.organism.home_y, lab.is_in_rock(child) }, { lab.GROUND, false })
    end)
    lab.excite(pair)
  end)
  t:ok(young >= 15)
end)

rule("it wanders over its home range and never out of it, whatever lies beyond", function(t)
  local e = plain(500, { hostile = true })
  t:step()
  local id, home, range = e.organism.id, e.organism.home_x, e.organism.laws.home_range
  world.spawn("dummy", home + range + 2, lab.GROUND)
  local furthest = 0
  local function note()
    furthest = math.max(furthest, math.abs(lab.x(lab.find(id)) - home))
  end
  lab.watch(t, 200, note)
  t:ok(furthest > range / 2 and furthest <= range, "with a body")
  furthest = 0
  for _ = 1, 40 do
    lab.feed_all()
    lab.leap(t, 2 / 24)
    note()
  end
  t:ok(furthest > range / 2 and furthest <= range, "and without")
end)

scenario "at the upper limit none is born"(lab.field(100, function(t)
  local most = defs.species.plain.per_chunk.max
  for i = 1, most - 1 do
    plain(50 + i / most, { eager = true, tame = true, race = i % 15 + 1 })
  end
  t:step()
  lab.hurry(t, 3)
  t:equal({ world.count("plain"), life.census("plain", 0).births }, { math.ceil(most), 1 })
end))
