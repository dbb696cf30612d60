-- Remembers which stretches of the land the player has seen, for the map.

local land = require "terrain_map"

local SIGHT, GRAIN, MOST_RANGES, MOST_DEPTHS = 48, 16, 64, 2048

component "explored" {
  doc = "On world.root: the columns that the player has been near.",
  fields = {
    ranges = { type = "table", doc = "From west to east, each `from` a column `to` another." },
    depths = {
      type = "table",
      doc = "Explored underground: for every 5 columns, a bitmask with a bit for every 5 rows.",
    },
  },
}

---@alias Range { from: integer, to: integer }

---Adds a range, merging ranges that touch. Over the limit, the narrowest other range is dropped.
---@param ranges Range[]
---@param new Range
---@return Range[]
local function with(ranges, new)
  local kept, narrowest = {}, nil
  for _, range in ipairs(ranges) do
    if range.to < new.from or range.from > new.to then
      kept[#kept + 1] = { from = range.from, to = range.to }
      if not narrowest or range.to - range.from < kept[narrowest].to - kept[narrowest].from then
        narrowest = #kept
      end
    else
      new = { from = math.min(new.from, range.from), to = math.max(new.to, range.to) }
    end
  end
  if #kept >= MOST_RANGES then
    table.remove(kept, narrowest)
  end
  kept[#kept + 1] = new
  table.sort(kept, function(a, b)
    return a.from < b.from
  end)
  return kept
end

---@param x number
local function note_columns(x)
  local here = math.floor(x / GRAIN) * GRAIN
  local from, to, ranges = here - SIGHT, here + GRAIN + SIGHT, world.root.explored.ranges
  for _, range in ipairs(ranges) do
    if range.from <= from and range.to >= to then
      return
    end
  end
  world.root.explored.ranges = with(ranges, { from = from, to = to })
end

---Marks an underground patch as explored. Over the limit, the farthest column is dropped.
---@param x number
---@param y number
local function note_depth(x, y)
  local column, bit = math.floor(x / land.PATCH), 1 << math.floor(y / land.PATCH)
  local known = world.root.explored.depths
  local bits = known[column] or 0
  if bits | bit == bits then
    return
  end
  local depths, count, farthest = {}, 0, column
  for each, rows in pairs(known) do
    depths[each], count = rows, count + 1
    farthest = math.abs(each - column) > math.abs(farthest - column) and each or farthest
  end
  if bits == 0 and count >= MOST_DEPTHS then
    depths[farthest] = nil
  end
  depths[column] = bits | bit
  world.root.explored.depths = depths
end

processor "explore" {
  query = { "controller", "inventory", "position" },
  each = function(e)
    local x, y = e.position.x, e.position.y
    if not world.biome(x) then
      return
    end
    if not world.root.explored then
      world.root.explored = {}
    end
    note_columns(x)
    if y < world.surface(x) - land.PATCH then
      note_depth(x, y + 1)
    end
  end,
}
