-- Prepared starts in the real land. Nothing here is used once play has begun.

local Hands = require "hands"
local inventory = require "survival:inventory"

local prepared = {}

---The body of a scenario in the land of a seed, with items in the inventory.
function prepared.start(seed, items, run)
  return {
    game = "survival",
    seed = seed,
    run = function(t)
      local hands = Hands.new(t)
      hands.player.anchor.radius = 40 -- which keeps fewer animals awake, and the test quick
      for item, count in pairs(items) do
        inventory.add(hands.player, item, count)
      end
      run(t, hands)
    end,
  }
end

---The structure of a name that is nearest to the start.
function prepared.site(name)
  local best
  for reach = 2000, 12000, 2000 do
    for _, site in ipairs(best and {} or world.structures(-reach, reach)) do
      best = site.name == name and (not best or math.abs(site.x) < math.abs(best.x)) and site
        or best
    end
  end
  return assert(best, "there is no " .. name)
end

function prepared.go(t, x, y)
  t:command(("teleport %d %s"):format(x, y or ""))
  t:step(2)
end

---The border of the first ecosystem that is a desert, or else the other; and the way to it.
function prepared.border(desert)
  local left, right = life.borders(0)
  if (world.biome(left) == "desert") == desert then
    return left, -1
  end
  return right, 1
end

---Fills a shaft and its walls with rock, so that digging down it meets no cave.
---@param finds table<integer, string> tiles to put in it, by row
function prepared.shaft(x, low, high, finds)
  for y = low, high do
    for column = x - 2, x + 2 do
      world.set_liquid(column, y, nil)
      world.set_tile(column, y, column == x and (finds[y] or "stone") or "bedrock")
    end
  end
end

return prepared
