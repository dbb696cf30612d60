local inventory = require "survival:inventory"

local LEGEND = {
  ["="] = { tile = "bedrock" },
  c = { tile = "cobalt" },
  f = { spawn = "campfire" },
  ["@"] = { spawn = "player" },
}

local MAP = [[
  ......
  f.@.cc
  ======
]]

scenario "cobalt rings as it is dug, and can be laid again" {
  legend = LEGEND,
  map = MAP,
  run = function(t)
    local player = world.find("player")[1]
    t:aim(4.5, 1.5)
    t:hold("use_front", 4.6)
    t:equal({ inventory.count(player, "cobalt"), world.tile(4, 1) }, { 1 })
    t:ok(table.concat(t:sounds(), " "):find("cobalt_ring"))
    t:step(1)
    t:press("use_front")
    t:equal({ inventory.count(player, "cobalt"), world.tile(4, 1) }, { 0, "cobalt" })
  end,
}

scenario "six of it make a pick that digs it in half a second" {
  legend = LEGEND,
  map = MAP,
  run = function(t)
    for _, line in ipairs({ "give cobalt 6", "give coal 6", "give stick 2" }) do
      t:command(line)
    end
    for _, name in ipairs({ "cobalt_bar", "cobalt_bar", "cobalt_bar", "cobalt_pick" }) do
      t:ok(inventory.craft(world.find("player")[1], name))
    end
    t:command("shift_stack 1")
    t:aim(4.5, 1.5)
    t:hold("use_front", 0.45)
    t:equal(world.tile(4, 1), "cobalt")
    t:hold("use_front", 0.1)
    t:equal(world.tile(4, 1), nil)
  end,
}

scenario "it lies only deep down, and is rarer than iron" {
  seed = 1,
  run = function(t)
    local found, shallowest = { cobalt = 0, iron = 0 }, math.huge
    for x = 0, 299 do
      for y = 1, world.surface(x) do
        local name = world.tile(x, y)
        if found[name] then
          found[name] = found[name] + 1
        end
        if name == "cobalt" then
          shallowest = math.min(shallowest, world.surface(x) - y)
        end
      end
    end
    t:ok(found.cobalt > 30 and found.cobalt < found.iron)
    t:ok(shallowest >= 35)
  end,
}
