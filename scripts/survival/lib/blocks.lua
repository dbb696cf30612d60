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
  for _, e in ipairs(world.overlapping(x, y, 1, 1)) do
    if e.health then
      return true
    end
  end
  return false
end

---Call when a cell has been emptied: a plant cannot stand on nothing.
---@param x integer
---@param y integer
function blocks.uproot(x, y)
  if world.tile(x, y + 1) and not blocks.is_solid(x, y + 1) and not blocks.is_solid(x, y) then
    world.set_tile(x, y + 1, nil)
  end
end

return blocks
