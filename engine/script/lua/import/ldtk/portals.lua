-- Joins levels with portals: where two levels touch, and where a door refers to another entity.

local int_grids = require "import.ldtk.int_grids"
local names = require "import.names"

local portals = {}

---In tiles: how deep a portal at a level's edge is, and how far inside it a traveller arrives.
local THICKNESS, CLEARANCE = 0.125, 0.75

local SIDES = {
  n = "north",
  s = "south",
  e = "east",
  w = "west",
  ne = "north_east",
  nw = "north_west",
  se = "south_east",
  sw = "south_west",
  [">"] = "above",
  ["<"] = "below",
  o = "overlapping",
}

---For the sides that have an edge in common. `inward` is in pixels, which count downward.
local EDGES = {
  north = { opposite = "south", inward = 1 },
  south = { opposite = "north", inward = -1 },
  west = { opposite = "east", inward = 1, is_upright = true },
  east = { opposite = "west", inward = -1, is_upright = true },
}

---@class LdtkNeighbour
---@field level LdtkLevel
---@field side string
---@field x integer of its top left corner, in the pixels of the level whose neighbour it is
---@field y integer

---@param project LdtkProject
---@param level LdtkLevel
---@return LdtkNeighbour[]
local function neighbours_of(project, level)
  local own, list, seen = level.listed, {}, {}
  for _, node in ipairs(own:children("__neighbours")) do
    local other, side = project.by_iid[node:text("levelIid")], SIDES[node:text("dir")]
    if other and side and not seen[other] then
      local x = other.listed:integer("worldX") - own:integer("worldX")
      local y = other.listed:integer("worldY") - own:integer("worldY")
      list[#list + 1], seen[other] = { level = other, side = side, x = x, y = y }, true
    end
  end
  return list
end

---The stretches of a shared edge that are open on both sides. Both levels find the same ones.
---@param level LdtkLevel
---@param neighbour LdtkNeighbour
---@param across number the edge's place, in the level's pixels
---@return { from: number, to: number }[] stretches in the level's pixels
local function openings(level, neighbour, across)
  local other, edge, found = neighbour.level, EDGES[neighbour.side], {}
  local start = edge.is_upright and neighbour.y or neighbour.x
  local size = edge.is_upright and "height" or "width"
  local last = math.min(level[size], start + other[size])
  for from = math.max(start, 0), last - 1, level.cell do
    local to = math.min(from + level.cell, last)
    local x, y = (from + to) / 2, across + edge.inward / 2
    local beyond_x, beyond_y = x, y - edge.inward
    if edge.is_upright then
      x, y, beyond_x, beyond_y = y, x, beyond_y, beyond_x
    end
    local is_shut = int_grids.is_solid(level, x, y)
      or int_grids.is_solid(other, beyond_x - neighbour.x, beyond_y - neighbour.y)
    if not is_shut and found[1] and found[#found].to == from then
      found[#found].to = to
    elseif not is_shut then
      found[#found + 1] = { from = from, to = to }
    end
  end
  return found
end

---@param level LdtkLevel
---@param neighbour LdtkNeighbour
local function open_edge(level, neighbour)
  local other, edge = neighbour.level, EDGES[neighbour.side]
  local across = edge.inward > 0 and 0 or edge.is_upright and level.width or level.height
  local near = edge.inward > 0 and across or across - THICKNESS * level.cell
  for i, opening in ipairs(openings(level, neighbour, across)) do
    local portal = {
      name = ("%s to %s %d"):format(neighbour.side, other.name, i),
      world = other.world,
      to = ("%s to %s %d"):format(edge.opposite, level.name, i),
    }
    local length, record = (opening.to - opening.from) / level.cell, {}
    local size = { w = length, h = THICKNESS }
    if edge.is_upright then
      record.x, record.y = level:to_world(near, opening.to)
      size, portal.arrive_x = { w = THICKNESS, h = length }, edge.inward * CLEARANCE
    else
      record.x, record.y = level:to_world(opening.from, near + THICKNESS * level.cell)
      portal.arrive_y = -edge.inward * CLEARANCE
    end
    record[names.spell("component", "size")] = size
    record[names.spell("component", "portal")] = portal
    table.insert(level.entities, record)
  end
end

---Adds a level's portals to its neighbours.
---@param project LdtkProject
---@param level LdtkLevel
---@return table[] neighbours for `ldtk_level`
function portals.join_neighbours(project, level)
  local described = {}
  for i, neighbour in ipairs(neighbours_of(project, level)) do
    local other = neighbour.level
    local x, y = level:to_world(neighbour.x, neighbour.y + other.rows * level.cell)
    local w, h = other.columns, other.rows
    described[i] = { world = other.world, side = neighbour.side, x = x, y = y, w = w, h = h }
    if EDGES[neighbour.side] then
      open_edge(level, neighbour)
    end
  end
  return described
end

---@param holder LdtkHolder
---@return table portal named by the entity's id, unless a field has named it
local function portal_of(holder)
  local component = names.spell("component", "portal")
  local portal = holder.record[component] or {}
  holder.record[component], portal.name = portal, portal.name or holder.id
  return portal
end

---Call once all fields have been applied.
---@param holder LdtkHolder an entity that has a destination
function portals.join_door(holder)
  local portal, target = portal_of(holder), assert(holder.destination)
  portal.world, portal.to = target.level.world, portal_of(target).name
end

return portals
