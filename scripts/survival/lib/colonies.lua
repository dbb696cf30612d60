-- The delver species' callbacks, and what concerns a whole colony.

local animals = require "animals"

local colonies = {}

---The entities of the animals that belong to a nest. Ids repeat from one ecosystem to the next, but
---two nests with one id are never both near.
---@param id integer
---@return Entity[]
function colonies.members(id)
  local members = {}
  for _, e in ipairs(id ~= 0 and world.query("colonist", "organism") or {}) do
    members[#members + 1] = e.organism.nest == id and e or nil
  end
  return members
end

---For an hour, the workers of a wild colony attack the player.
---@param id integer of its nest
function colonies.anger(id)
  for _, e in ipairs(colonies.members(id)) do
    e.organism.memory = { anger = 1 }
  end
end

---@param e Entity
---@param victim Entity
---@param harm number
function colonies.bite(e, victim, harm)
  sound.play("chitter", e)
  animals.bite(e, victim, harm)
end

---A delver takes only a crumb, so a dropped item feeds many.
---@param _ Entity
---@param food Entity
---@return boolean some_left
function colonies.eat(_, food)
  if not food.pickup then
    return false
  end
  food.pickup.count = food.pickup.count - (math.random() < 0.1 and 1 or 0)
  return food.pickup.count > 0
end

return colonies
