-- What the ore lens shows.

local ore_lens = {}

local RADIUS = 13

---@param at { x: number, y: number }
---@return { x: integer, y: integer, item: string }[] ores within the lens's radius
function ore_lens.seen(at)
  local x, y, tiles, ores = math.floor(at.x), math.floor(at.y), defs.tile, {}
  for row = y - RADIUS, y + RADIUS do
    local half = math.floor(math.sqrt(RADIUS ^ 2 - (row - y) ^ 2))
    for column = x - half, x + half do
      local name = world.tile(column, row)
      if name and tiles[name].category == "ores" and tiles[name].drops then
        local item = name == "fossil" and name or tiles[name].drops -- its tile drops only stone
        ores[#ores + 1] = { x = column, y = row, item = item }
      end
    end
  end
  return ores
end

return ore_lens
