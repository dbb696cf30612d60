-- Looks things up in a world that was imported from LDtk.

local ldtk = {}

---Finds the entity that a link refers to.
---@param link? { world: string, id: string }|false a field's value
---@return Entity? entity nil if it is in another world, or has been destroyed
function ldtk.find(link)
  for _, e in ipairs(world.query("ldtk_entity")) do
    if link and e.ldtk_entity.id == link.id then
      return e
    end
  end
end

---The value that an IntGrid layer was saved with, at a point of the world.
---@param layer string the layer's identifier
---@param x number
---@param y number
---@return integer value 0 for an empty cell, or outside the level
---@return string? identifier the value's, if it has one
function ldtk.value(layer, x, y)
  local level = world.root.ldtk_level
  local grid = level and level.int_grids[layer]
  if not grid then
    error(('ldtk.value: this world has no IntGrid layer "%s"'):format(layer), 2)
  end
  local column = math.floor((x - grid.left) / grid.size)
  local row = column >= 0 and grid.rows[math.ceil((grid.top - y) / grid.size)] or ""
  local value = tonumber(row:sub(column * grid.digits + 1, (column + 1) * grid.digits), 16) or 0
  return value, grid.names[value]
end

return ldtk
