-- A flat field with a player in it, and tame animals made to order.

local inventory = require "survival:inventory"

local farm = { GROUND = 2, WIDTH = 200, HEIGHT = 40 }

---@param run fun(t: any, player: Entity)
---@return table scenario
function farm.field(run)
  local row = ("."):rep(farm.WIDTH) .. "\n"
  return {
    game = "survival",
    legend = { ["="] = { tile = "bedrock" }, d = { tile = "dirt" } },
    map = row:rep(farm.HEIGHT) .. ("d"):rep(farm.WIDTH) .. "\n" .. ("="):rep(farm.WIDTH),
    run = function(t)
      run(t, world.spawn("player", 20, farm.GROUND))
    end,
  }
end

---A tame, grown quadruped with paws, whose other genes are middling or pay for those given.
---@param t any
---@param x number
---@param given? table<string, number>
---@param organism? table other fields of its `organism`
---@return Entity
function farm.animal(t, x, given, organism)
  local genes = { build = 2, arms = 1, body = 1 }
  for name in ("speed jump strength cold_resistance fertility health"):gmatch("%S+") do
    genes[name] = 50
  end
  for name, value in pairs(given or {}) do
    genes[name] = value
  end
  local fields = { genes = genes, tame = true, age = 3, race = 1, relations = {} }
  for race = 2, defs.species.animal.races do
    fields.relations[race] = "neutral"
  end
  for name, value in pairs(organism or {}) do
    fields[name] = value
  end
  local y = world.biome(0) and world.skyline(x) or farm.GROUND
  local e = world.spawn("animal", x, y, { organism = fields })
  t:step(2)
  return e
end

---Brings the animal to the player's side, and points at it.
---@param t any
---@param e Entity
function farm.point(t, e)
  local at = world.find("player")[1].position
  e.position = { x = at.x + 1, y = at.y }
  t:aim(e.position.x + e.size.w / 2, e.position.y + 0.4)
end

---Takes an item in hand, or empties the hand.
---@param item? string
function farm.hold(item)
  local player = world.find("player")[1]
  if item and inventory.count(player, item) == 0 then
    inventory.add(player, item, 1)
  end
  for slot = inventory.HOTBAR, 1, -1 do
    player.inventory.chosen = inventory.at(player, slot) == item and slot or player.inventory.chosen
  end
end

---@param t any
---@param item? string
---@param e Entity
---@return string advice
function farm.use(t, item, e)
  local player = world.find("player")[1]
  player.advice.text = ""
  farm.hold(item)
  farm.point(t, e)
  t:press("use_item")
  t:step()
  return tr(player.advice.text)
end

---Saddles the animal and gets on.
---@param t any
---@param e Entity
function farm.ride(t, e)
  farm.use(t, "saddle", e)
  t:press("up")
  t:step(2)
  t:equal(world.find("player")[1].rider.mount, e)
end

---@param id integer
---@return Entity?
function farm.find(id)
  for _, e in ipairs(world.query("organism")) do
    if e.organism.id == id then
      return e
    end
  end
end

---@return table<string, integer> counts of the items on the ground
function farm.dropped()
  local counts = {}
  for _, e in ipairs(world.query("pickup")) do
    counts[e.pickup.item] = (counts[e.pickup.item] or 0) + e.pickup.count
  end
  return counts
end

---Lets hours pass, and removes any young that were born in them.
---@param t any
---@param hours number
function farm.skip(t, hours)
  for _ = 1, hours do
    world.root.clock.minutes = world.root.clock.minutes + 60
    t:step(2)
  end
  t:step(32)
  for _, e in ipairs(world.query("organism")) do
    if e.organism.parent ~= 0 then
      world.destroy(e)
    end
  end
end

---@param left integer
---@param low integer
---@param right integer
---@param high integer
function farm.fill(left, low, right, high)
  for x = left, right do
    for y = low, high do
      world.set_tile(x, y, "bedrock")
    end
  end
end

return farm
