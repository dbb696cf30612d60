-- The great beasts' rules. tests/packs/journey has whole fights.

local beast_forms = require "survival:beast_forms"
local beast_shape = require "survival:beast_shape"
local beasts = require "survival:beasts"
local inventory = require "survival:inventory"
local moves = require "survival:beast_moves"
local realms = require "survival:realms"

local FLOOR = 6

local function arena(name, run, realm)
  realm = realm or "land"
  scenario(name) {
    game = "survival",
    legend = { ["#"] = { tile = "bedrock" }, ["~"] = { liquid = "water" } },
    map = ((realm == "sea" and "~" or "."):rep(200) .. "\n"):rep(16)
      .. (("#"):rep(200) .. "\n"):rep(FLOOR),
    run = function(t)
      local player = world.spawn("player", 45, FLOOR)
      player.breath = nil
      run(t, player, world.spawn("altar", 47, FLOOR, { altar = { beast = realm } }), realm)
    end,
  }
end

local function stock(t, realm, genes, race)
  local organism = { age = 3, genes = genes, race = race or 1, hostile = false }
  local e = world.spawn(realms[realm].species, 190, FLOOR, { organism = organism })
  t:step(2)
  return e
end

local function offer(t, player, to, item)
  if item then
    inventory.put(player, player.inventory.chosen, item)
  end
  t:aim(to.position.x + 0.5, to.position.y + 0.5)
  t:press("use_item")
  t:step()
  return beasts.abroad()
end

local function called(t, player, altar, genes)
  stock(t, altar.altar.beast, genes)
  return offer(t, player, altar, realms[altar.altar.beast].offering)
end

arena("an altar wants its own offering, and a living line", function(t, player, altar)
  t:equal(offer(t, player, altar, "wild_offering"), nil)
  t:equal(player.advice.text, "No line lives here to answer")
  t:ok(inventory.remove(player, "wild_offering", 1), "the offering is kept")
  stock(t, "land")
  t:equal(offer(t, player, altar, "tide_offering"), nil)
  inventory.remove(player, "tide_offering", 1)
  t:ok(offer(t, player, altar, "wild_offering"))
  t:equal(inventory.count(player, "wild_offering"), 0)
  offer(t, player, altar, "wild_offering")
  t:equal({ world.count("great_beast"), inventory.count(player, "wild_offering") }, { 1, 1 })
end)

arena("a beast is grown from the strongest of the commonest race", function(t, player, altar)
  stock(t, "land", { strength = 95, build = 1 }, 2)
  stock(t, "land", { strength = 30, build = 2 }, 5)
  stock(t, "land", { strength = 80, build = 3, arms = 4, jump = 100, speed = 20 }, 5)
  local beast = offer(t, player, altar, "wild_offering").beast
  t:equal({ tr(beast.title), beast.looks.build }, { "Great Azuri", 3 })
  t:ok(tr(beast.name):find(" the Leaper$"), tr(beast.name))
  t:equal(beast.moves, { "bite", "leap", "burrow", "spit", "erupt" })
  t:near(beast.harm, realms.land.harm * 1.12, 1e-6)
end)

for _, realm in ipairs(realms.ORDER) do
  arena(("any genes make a whole beast of the %s"):format(realm), function(t)
    local sets = {}
    for _ = 1, 40 do
      local e = stock(t, realm)
      local line = { species = realms[realm].species, race = 1, genes = e.organism.genes, id = 1 }
      local form, distinct = beast_forms.of(realm, line), {}
      e.figure.parts = beast_shape.shape(realm, form.looks)
      for _, name in ipairs(form.moves) do
        t:ok(moves[name] and not distinct[name], name)
        distinct[name] = true
      end
      sets[table.concat(form.moves)] = true
      world.destroy(e)
    end
    t:ok(next(sets, next(sets)), "they do not all fight alike")
  end, realm)
end

for name, move in pairs(moves) do
  local in_water = name == "dart" or name == "frenzy" or name == "whirlpool"
  arena(
    ("the move %q warns, and then hurts one who stands still"):format(name),
    function(t, player, altar)
      local e = called(t, player, altar)
      player.gravity, player.swimmer = nil, in_water and player.swimmer and { buoyancy = 0 } or nil
      e.position = { x = 45 + math.min(move.range, 7) - e.size.w / 2, y = FLOOR }
      e.beast = { move = name, state = "move", time = 0, phase = 3, tempo = 1.28 }
      t:wait_until(function()
        return world.query("menace")[1]
      end, 1)
      local marked = world.tick()
      t:wait_until(function()
        return player.health.value < 100
      end, 2.5)
      t:ok(world.tick() - marked > 35, "there is time to react")
    end,
    in_water and "sea" or "land"
  )
end

arena("a hurt beast roars, quickens, and has music of its own", function(t, player, altar)
  player.fighter.defence = 1000
  local e = called(t, player, altar)
  t:wait(1)
  t:equal(world.root.soundtrack.music, "great_beast")
  for phase, share in ipairs({ 0.6, 0.3 }) do
    local tempo = e.beast.tempo
    e.health.value = share * e.health.most
    t:wait_until(function()
      return e.beast.state == "roar" and e.beast.phase == phase + 1
    end, 8)
    t:step(2)
    t:ok(e.beast.tempo > tempo and e.fighter.defence > 1)
  end
  e.health.value = 0
  t:wait(3.5)
  t:equal({ beasts.abroad(), world.root.soundtrack.music }, { nil, "day" })
end)

arena(
  "a beast leaves one who flees or dies, and comes again for nothing",
  function(t, player, altar)
    local e = called(t, player, altar)
    local name = e.beast.name
    e.health.value = 500
    t:command("teleport 160")
    t:wait(7)
    t:equal(beasts.abroad(), nil)
    t:command("teleport 45")
    e = offer(t, player, altar)
    t:equal({ e.beast.name, e.health.value }, { name, e.health.most })
    t:wait_until(function()
      return world.root.run.over
    end, 60)
    t:step(2)
    t:equal({ world.count("great_beast"), #world.query("menace") }, { 0, 0 })
    t:equal(tr(world.root.run.cause), "Struck by " .. tr(name))
  end
)

arena(
  "walls keep off the land's beast, until it is hurt from behind them",
  function(t, player, altar)
    local e = called(t, player, altar)
    for y = FLOOR, FLOOR + 3 do
      for x = 43, 46 do
        world.set_tile(x, y, (x == 43 or x == 46 or y == FLOOR + 3) and "bedrock" or nil)
      end
    end
    t:wait(15)
    t:equal(player.health.value, 100)
    e.health.since = 0
    t:wait(3)
    t:ok(player.health.value < 100)
    player.fighter.defence = 1000
    t:wait_until(function()
      return not beasts.abroad()
    end, 70)
  end
)

arena("the land's beast comes down from a ledge to one who is under it", function(t, player, altar)
  for x = 46, 70 do
    for y = FLOOR, FLOOR + 3 do
      world.set_tile(x, y, "bedrock")
    end
  end
  world.destroy(altar)
  stock(t, "land")
  local e = beasts.call("land", player)
  player.fighter.defence, player.position.x = 1000, 45.3
  t:wait_until(function()
    return e.beast.move ~= "" and e.beast.move ~= "burrow" and e.position.y < FLOOR + 0.5
  end, 15)
end)

local function slay(t, e)
  e.health.value = 0
  t:wait(3)
end

arena("after the ending, each beast is stronger than the last", function(t, player, altar)
  stock(t, "land")
  local healths = {}
  for i = 1, 4 do
    world.root.saga.ended = i > 2 and 1 or 0
    player.inventory.chosen = 10
    local e = offer(t, player, altar, "wild_offering")
    healths[i] = e.health.most
    slay(t, e)
  end
  t:ok(healths[1] == healths[2] and healths[3] > 1.5 * healths[2] and healths[4] > healths[3])
  t:equal(
    { inventory.count(player, "land_heart"), inventory.count(player, "beast_mantle") },
    { 4, 1 }
  )
end)

arena("the tide pearl gives breath", function(t, player)
  player.breath = {}
  t:wait(2)
  t:ok(player.breath.left < 11)
  inventory.add(player, "tide_pearl", 1)
  t:wait(15)
  t:equal(player.health.value, 100)
end, "sea")

arena("three hearts, set in any stones, bring the ending once", function(t, player, altar)
  world.destroy(altar)
  local near, far =
    world.spawn("wildmark_stone", 47, FLOOR), world.spawn("wildmark_stone", 99, FLOOR)
  offer(t, player, near, "sea_heart")
  t:equal({ far.wildmark.shown, inventory.count(player, "sea_heart") }, { 1, 0 })
  offer(t, player, near, "sea_heart")
  t:equal(inventory.count(player, "sea_heart"), 1, "a second of one sort is not taken")
  t:command("teleport 97")
  t:command("give land_heart")
  t:command("give deep_heart")
  offer(t, player, far)
  t:wait(2)
  t:reload()
  t:wait_until(function()
    return ui.is_open("ending")
  end, 4)
  t:equal({ world.root.saga.ended, world.root.chronicle.written.days }, { 1, 1 })
  t:press("menu_back")
  t:command("set_day 3")
  offer(t, player, far)
  t:ok(ui.is_open("ending"), "the chronicle can be read again")
  t:equal({ world.root.saga.ended, world.root.chronicle.written.days }, { 1, 3 })
end)

scenario "the land's beast comes by itself on a night of the second winter, and not the first" {
  seed = 1,
  run = function(t)
    local player = world.find("player")[1]
    player.comfort = nil
    t:command("set_day 11")
    t:command("set_hour 1")
    t:wait(2)
    t:equal(world.root.saga.omen, 0)
    t:command("set_day 23")
    t:wait(2)
    t:ok(world.root.saga.omen > 40 and not beasts.abroad(), "there is a warning first")
    world.root.saga.omen = 1
    t:wait(1)
    t:equal(tr(beasts.abroad().beast.title), "Great Prowler")
    t:command("teleport 600")
    t:wait(7)
    t:command("teleport 0")
    t:step(2)
    t:equal({ beasts.abroad(), world.root.saga.omen }, { nil, 0 }, "it comes once a winter")
  end,
}

scenario "a stone tells the way to the altar of the next beast" {
  seed = 1,
  run = function(t)
    local player = world.find("player")[1]
    local stone = world.spawn("wildmark_stone", player.position.x + 1, player.position.y)
    world.spawn("animal", stone.position.x, stone.position.y) -- it must not take the press
    t:step()
    offer(t, player, stone)
    t:ok(tr(world.root.news.queue[1].text):find("^Standing stones: %d+ [ew]"))
    offer(t, player, stone, "land_heart")
    t:ok(tr(world.root.news.queue[1].text):find("^Sunken temple: %d+ [ew]"))
  end,
}
