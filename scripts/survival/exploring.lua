-- Remembers which stretches of the land the player has seen, for the map.

local SIGHT, GRAIN, MOST_RANGES = 48, 16, 64

component "explored" {
  doc = "On world.root: the columns that the player has been near.",
  fields = {
    ranges = { type = "table", doc = "From west to east, each `from` a column `to` another." },
  },
}

---@alias Range { from: integer, to: integer }

---Joins those that touch. When there are too many, the narrowest of the others is forgotten.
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

processor "explore" {
  query = { "controller", "inventory", "position" },
  each = function(e)
    local here = math.floor(e.position.x / GRAIN) * GRAIN
    local from, to = here - SIGHT, here + GRAIN + SIGHT
    local ranges = world.root.explored and world.root.explored.ranges or {}
    for _, range in ipairs(ranges) do
      if range.from <= from and range.to >= to then
        return
      end
    end
    world.root.explored = { ranges = with(ranges, { from = from, to = to }) }
  end,
}
