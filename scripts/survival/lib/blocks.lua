-- Queries and edits of single cells, for digging, building and collapses.

local inventory = require "inventory"

local blocks = {}

---@param x number
---@param y number
---@param layer? Layer
---@return boolean
function blocks.is_solid(x, y, layer)
  local name = world.tile(x, y, layer)
  return name ~= nil and defs.tile[name].solid == true
end

---Whether a block there would be in the way of something alive.
---@param x integer
---@param y integer
---@return boolean
function blocks.is_taken(x, y)
  return #world.overlapping(x, y, 1, 1, "health") > 0
end

---@param x number
---@param y number
---@return boolean
function blocks.is_ladder(x, y)
  local name = world.tile(x, y)
  return name ~= nil and defs.tile[name].climbable == true
end

---Whether a cell has a solid block beside it or behind it to attach to.
---@param x integer
---@param y integer
---@return boolean
function blocks.has_hold(x, y)
  for _, step in ipairs({ { 0, 0 }, { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }) do
    local column, row = x + step[1], y + step[2]
    if blocks.is_solid(column, row) or blocks.is_solid(column, row, "back") then
      return true
    end
  end
  return false
end

---Empties a cell, and leaves on the ground whatever digging it would give.
---@param x integer
---@param y integer
---@param layer? Layer
function blocks.knock_out(x, y, layer)
  local tile = defs.tile[world.tile(x, y, layer) or ""]
  if tile then
    world.set_tile(x, y, nil, layer)
  end
  if tile and tile.drops then
    inventory.drop(tile.drops, tile.yield, x + 0.25, y + 0.25)
  end
end

---Empties a cell, and gives its drops to `e`.
---@param e Entity
---@param x integer
---@param y integer
---@param layer? Layer
function blocks.harvest(e, x, y, layer)
  local tile = defs.tile[world.tile(x, y, layer) or ""]
  world.set_tile(x, y, nil, layer)
  blocks.uproot(x, y)
  if tile.drops then
    inventory.give(e, tile.drops, tile.yield, x + 0.25, y + 0.25)
  end
end

---@param x integer
---@param y integer
---@return boolean
local function hangs(x, y)
  local tile = defs.tile[world.tile(x, y) or ""]
  return tile ~= nil and tile.hangs == true
end

---Call when a cell has been emptied: a plant cannot stand on nothing, or hang from it.
---@param x integer
---@param y integer
function blocks.uproot(x, y)
  if blocks.is_solid(x, y) then
    return
  end
  local above = defs.tile[world.tile(x, y + 1) or ""]
  if above and above.hardness > 0 and not (above.solid or above.climbable or hangs(x, y + 1)) then
    blocks.knock_out(x, y + 1)
  end
  if hangs(x, y - 1) then
    blocks.knock_out(x, y - 1)
  end
end

return blocks
