local effects = require "survival:effects"
local inventory = require "survival:inventory"

local function ruin(name, map, run)
  scenario("ruins: " .. name)({
    game = "survival",
    legend = {
      ["="] = { tile = "bedrock" },
      x = { tile = "cracked_brick" },
      w = { tile = "cobweb" },
      ["~"] = { liquid = "water" },
      ["@"] = { spawn = "player" },
      T = { spawn = "dart_trap" },
      V = { spawn = "air_clam", liquid = "water" },
      N = { spawn = "cabin_letter" },
      L = { spawn = "landmark", landmark = { structure = "old_well", reach = 4 } },
    },
    map = (".\n"):rep(5) .. map:gsub(" ", ""),
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

local FLOOR = ("="):rep(30)

local function contents(e)
  local counts = {}
  for _, slot in ipairs(e.inventory.slots) do
    if slot.item then
      counts[slot.item] = (counts[slot.item] or 0) + slot.count
    end
  end
  return counts
end

ruin("a chest is filled once, with what its position decides", "@\n" .. FLOOR, function(t)
  local function chest(x)
    local e = world.spawn("treasure_chest", x, 1, { treasure = { loot = "mine" } })
    t:step()
    return e
  end
  local first = chest(5)
  t:equal(contents(first).grappling_hook, 1)
  t:equal(contents(chest(5)), contents(first))
  local differs = false
  for x = 6, 9 do
    differs = differs
      or contents(chest(x)).blasting_charge ~= contents(first).blasting_charge
      or contents(chest(x)).iron_bar ~= contents(first).iron_bar
  end
  t:ok(differs)
  inventory.remove(first, "grappling_hook")
  t:reload()
  t:step(2)
  t:equal(contents(first).grappling_hook, nil)
end)

ruin("a pot breaks at a blow, and gives what is in it", "@\n" .. FLOOR, function(t, player)
  local pot = world.spawn("clay_pot", 3, 1, { treasure = { loot = "lighthouse" } })
  t:aim(3.5, 1.5)
  t:hold("use_front", 0.3)
  t:ok(not world.alive(pot))
  t:equal(inventory.count(player, "sailcloth"), 1)
end)

ruin("a trap warns, and its dart poisons", ".@.....T\n" .. FLOOR, function(t, player)
  t:wait(0.5)
  t:equal(world.count("trap_dart"), 0)
  t:ok(world.find("dart_trap")[1].lamp)
  t:wait(0.8)
  t:near(player.health.value, 89.5, 0.6)
  t:equal(effects.active(player)[1].effect, "poison")
end)

ruin("a dart can be jumped, and breaks on a wall", "=.@....T\n" .. FLOOR, function(t, player)
  t:wait(0.75)
  t:equal(world.count("trap_dart"), 1)
  t:hold("jump", 0.8)
  t:equal(player.health.value, 100)
  t:equal(world.count("trap_dart"), 0)
end)

ruin("a trap does not see through a wall", ".@..=..T\n" .. FLOOR, function(t)
  t:wait(0.3)
  t:equal(world.find("dart_trap")[1].lamp, nil)
end)

ruin(
  "a cracked floor bears a runner, but not one who stops",
  [[
  @.............
  ===xxxx===xxx=
  ..............
  ..............
  ==============]],
  function(t, player)
    t:down("right")
    t:wait_until(function()
      return player.position.x > 10.6
    end, 2)
    t:up("right")
    t:near(player.position.y, 4, 1e-6)
    t:wait(1.2)
    t:near(player.position.y, 1, 1e-6)
    t:equal(world.tile(4, 3), nil)
  end
)

ruin("cobwebs slow the player", "@wwwwwwww\n" .. FLOOR, function(t, player)
  t:hold("right", 1)
  t:near(player.position.x, 2.5, 0.5)
end)

ruin("a clam gives a diver air", ("~~~~~~~~\n"):rep(3) .. "~~V~~~~~\n========", function(t)
  local near, far = world.spawn("player", 2, 1), world.spawn("player", 6, 1)
  t:wait(3)
  t:near(near.breath.left, 12, 0.4)
  t:near(far.breath.left, 9, 0.1)
end)

ruin("a place is discovered once", "@.........L\n" .. FLOOR, function(t)
  local function fanfares()
    local count = 0
    for _, name in ipairs(t:sounds()) do
      count = count + (name == "discovery" and 1 or 0)
    end
    return count
  end
  t:wait(0.5)
  t:equal(world.root.discoveries, nil)
  t:hold("right", 1.5)
  t:equal(fanfares(), 1)
  t:reload()
  t:wait(1)
  t:equal(world.root.discoveries.found, { old_well = 1 })
  t:equal(#world.root.discoveries.places, 1)
end)

ruin("a letter opens the journal, which keeps one copy", "@.N\n" .. FLOOR, function(t)
  t:aim(2.5, 1.5)
  for _ = 1, 2 do
    t:press("use_item")
    t:step(2)
    t:ok(ui.is_open("journal"))
    t:press("use_item")
    t:step(2)
    t:ok(not ui.is_open("journal"))
  end
  t:equal(#world.root.discoveries.pages, 1)
  t:equal(world.root.discoveries.pages[1].title, "To whoever comes next")
end)
