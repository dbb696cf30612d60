-- Searches so often that they go through a grid, while changing boxes in every way that a script
-- can. Each answer is held against a look at every entity.

local journal = require "journal"

local random = math.random

component "searcher" { fields = { rounds = 0 } }

local function any_place()
  return random(0, 80) / 4
end

local function any_side()
  return random(40) == 1 and 30 or random(8) / 4
end

-- stylua: ignore
local CHANGES = {
  function(e) e.position.x = any_place() end,
  function(e) e.position.y = e.position.y + 0.25 end,
  function(e) e.position = { x = any_place(), y = any_place() } end,
  function(e) e.size = { w = any_side() } end,
  function(e) (e.size or {}).h = any_side() end,
  function(e) e.size = nil end,
  function(e) e.vitals = not e.vitals and {} or nil end,
  function(e) e.size = { h = world.spawn("pebble", any_place(), any_place()).size.h } end,
  function(e) world.destroy(e) end,
}

local function slowly(x, y, w, h, component)
  local found = {}
  for _, e in ipairs(world.query("position", "size", component)) do
    local at, size = e.position, e.size
    if at.x < x + w and at.x + size.w > x and at.y < y + h and at.y + size.h > y then
      found[#found + 1] = tostring(e)
    end
  end
  return table.concat(found, " ")
end

processor "search" {
  query = { "searcher" },
  each = function(searcher)
    local seen, wrong = 0, 0
    for _ = 1, searcher.searcher.rounds do
      local all = world.query("position")
      CHANGES[random(#CHANGES)](all[random(#all)])
      local x, y, w, h = any_place(), any_place(), any_side(), any_side()
      local component = random(4) == 1 and "vitals" or "size"
      local found = world.overlapping(x, y, w, h, component)
      for i, e in ipairs(found) do
        found[i] = tostring(e)
      end
      seen = seen + #found
      wrong = wrong + (table.concat(found, " ") == slowly(x, y, w, h, component) and 0 or 1)
    end
    journal.note(("%d/%s"):format(wrong, seen > searcher.searcher.rounds))
  end,
}
