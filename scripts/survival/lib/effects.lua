-- Timed effects on the player and on animals: local effects = require "survival:effects"

local effects = {}

local TICKS_PER_SECOND = 60

---@class ActiveEffect
---@field effect string
---@field ends integer the tick, so that time passes for an animal that is far away

---@param name string
---@return table effect
local function effect_named(name)
  return assert(defs.effect[name], ('there is no effect "%s"'):format(name))
end

---The effects that have not run out, the oldest first. Those of a missing mod are left out.
---@param e Entity
---@return ActiveEffect[]
function effects.active(e)
  local active = {}
  for _, one in ipairs(e.affected and e.affected.effects or {}) do
    if one.ends > world.tick() and defs.effect[one.effect] then
      active[#active + 1] = { effect = one.effect, ends = one.ends }
    end
  end
  return active
end

---@param e Entity
---@param name string of an effect
---@return number seconds 0 if the entity does not have it
function effects.left(e, name)
  local effect = effect_named(name)
  for _, one in ipairs(effects.active(e)) do
    if defs.effect[one.effect] == effect then
      return (one.ends - world.tick()) / TICKS_PER_SECOND
    end
  end
  return 0
end

---@param e Entity
---@param name string of an effect
function effects.cure(e, name)
  local kept, cured = {}, effect_named(name)
  for _, one in ipairs(effects.active(e)) do
    kept[#kept + 1] = defs.effect[one.effect] ~= cured and one or nil
  end
  if e.affected then
    e.affected.effects = kept
  end
end

---Gives the entity an effect. If it has that effect already, the later of the two ends counts.
---@param e Entity
---@param name string of an effect
---@param seconds number
function effects.apply(e, name, seconds)
  assert(type(seconds) == "number" and seconds >= 0, "give the effect's seconds, 0 or more")
  local active, ends = effects.active(e), world.tick() + math.ceil(seconds * TICKS_PER_SECOND)
  local place = #active + 1
  local effect = effect_named(name)
  for i, one in ipairs(active) do
    if defs.effect[one.effect] == effect then
      place, ends = i, math.max(ends, one.ends)
    end
  end
  active[place] = { effect = name, ends = ends }
  e.affected = { effects = active }
end

---The sum of a field over the entity's effects.
---@param e Entity
---@param field string such as "warmth"
---@return number
function effects.total(e, field)
  local total = 0
  for _, one in ipairs(effects.active(e)) do
    total = total + defs.effect[one.effect][field]
  end
  return total
end

---@param e Entity
---@return number factor by which the entity's effects multiply its speed
function effects.pace(e)
  return 1 + math.min(effects.total(e, "haste"), 1) / 2
end

---Gives the entity the effects of an item that it has eaten.
---@param e Entity
---@param item table
function effects.consume(e, item)
  if item.cures then
    effects.cure(e, item.cures)
  end
  for name, seconds in pairs(item.effects or {}) do
    effects.apply(e, name, seconds)
  end
end

return effects
