-- Wild animals ignore walls while they are simulated without entities, so one may reappear in a
-- shut house when the player returns or wakes. This puts it outside before it is seen.

local blocks = require "blocks"

---The most cells in a room, and how many tiles from a door an intruder is looked for.
local ROOM_LIMIT, RANGE = 400, 30

---In seconds: the animals' entities are back this soon after the door is.
local DELAY = 0.05

local STEPS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

---Flood-fills the space around a cell.
---@param x integer
---@param y integer
---@return integer[][]? exits for each shut door, the x and y of the cell beyond it and the way
---out, -1 or 1; nil if the space is no room
local function room_exits(x, y)
  local cells, seen, exits = { { x, y } }, { [x .. "," .. y] = true }, {}
  for _, cell in ipairs(cells) do
    if #cells > ROOM_LIMIT or cell[2] >= world.skyline(cell[1]) then
      return nil
    end
    for _, step in ipairs(STEPS) do
      local column, row = cell[1] + step[1], cell[2] + step[2]
      local key, is_door = column .. "," .. row, world.tile(column, row) == "shut_door"
      if not seen[key] and not blocks.is_solid(column, row) then
        seen[key], cells[#cells + 1] = true, { column, row }
      elseif is_door and world.tile(column, row - 1) ~= "shut_door" then
        exits[#exits + 1] = { column + step[1], row, step[1] }
      end
    end
  end
  return exits
end

---Moves an animal out by a door that leads outside, or else onto the roof.
---@param e Entity
---@param exits integer[][]
local function put_out(e, exits)
  for _, exit in ipairs(exits) do
    local x, y, way = table.unpack(exit)
    if not blocks.is_solid(x, y) and not room_exits(x, y) then
      e.position = { x = way > 0 and x or x + 1 - e.size.w, y = y }
      return
    end
  end
  e.position.y = math.max(world.skyline(e.position.x), world.skyline(e.position.x + e.size.w))
end

event "door_woke" { doc = "Sent with a door that the player hung, just after it has missed time." }

process "watch_doors" {
  query = { "door", "fixture" },
  each = function(e, seconds)
    if seconds > 1 and e.fixture.mounted then
      world.after(DELAY, "door_woke", e)
    end
  end,
}

handler "evict_intruders" {
  event = "door_woke",
  run = function(door)
    if not world.alive(door) then
      return
    end
    local x, y = door.position.x - RANGE, door.position.y - RANGE / 2
    for _, e in ipairs(world.overlapping(x, y, 2 * RANGE, RANGE, "errand", "organism")) do
      local column, row = math.floor(e.position.x + e.size.w / 2), math.floor(e.position.y + 0.1)
      local exits = not e.organism.tame and room_exits(column, row)
      if exits and exits[1] then
        put_out(e, exits)
      end
    end
  end,
}
