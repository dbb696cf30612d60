-- The platformer's example mods work together, and neither they nor Kiln keep any state in Lua.

local support = require "support"
local case = support.case

local MODS = { "stomp", "double_jump", "boss" }

local TOGETHER = [[
scenario "with wings, the ball stomps a courtier, fells the king and takes his coins" {
  world = "boss:kings-hall",
  run = function(t)
    local hero, king = world.find("player")[1], world.find("beetle_king")[1]
    local function land_on(e)
      hero.position, hero.velocity = { x = e.position.x, y = e.position.y + 2 }, { y = -5 }
      t:wait_until(function() return hero.velocity.y > 0 end, 1)
    end
    t:step()
    t:hold("jump", 0.4)
    t:ok(hero.wings)

    land_on(world.spawn("courtier", 10, 3))
    t:equal({ world.count("courtier"), world.count("dropped_coin") }, { 0, 3 })
    t:press("jump")
    t:ok(hero.wings.spent)

    king.boss = { phase = "king_lies_dazed", seconds = 0, hits = 2 }
    land_on(king)
    t:equal({ world.alive(king), world.count("dropped_coin") }, { false, 23 })
    world.destroy(world.find("goal")[1])
    t:hold("left", 3)
    t:hold("right", 4)
    t:equal({ hero.lives.count, world.root.purse.coins }, { 4, 3 })
    print("hash " .. world.hash())
  end,
}
]]

local function example(name)
  return support.root .. "/docs/examples/" .. name
end

local function with_mods(words, names)
  for _, name in ipairs(names) do
    words[#words + 1] = "--mod=" .. example(name)
  end
  return words
end

case("the three mods give one game in any order, and across reloads", function()
  support.files({ ["together/tests/together.lua"] = TOGETHER })
  local function hash(names, ...)
    local out, err =
      support.run(0, with_mods({ "test", "together", "--game=platformer", ... }, names))
    return assert((out .. err):match("hash (%x+)"))
  end
  local wanted = hash(MODS, "--reload-every=23")
  for first = 1, 3 do
    for step = 1, 2 do
      local second = (first + step - 1) % 3 + 1
      support.equal(hash({ MODS[first], MODS[second], MODS[6 - first - second] }), wanted)
    end
  end
end)

case("the three mods are checked together with no warning", function()
  local out, err =
    support.run(0, with_mods({ "check", example("boss") }, { "stomp", "double_jump" }))
  support.lacks(out .. err, "warning")
end)

for index, name in ipairs(MODS) do
  case(name .. " passes its scenarios beside the other two, across reloads", function()
    local others = { MODS[index % 3 + 1], MODS[(index + 1) % 3 + 1] }
    support.run(0, with_mods({ "test", example(name), "--reload-every=97" }, others))
  end)
end

case("Kiln passes its scenarios across reloads", function()
  support.run(0, { "test", example("kiln"), "--reload-every=97" })
end)

support.main()
