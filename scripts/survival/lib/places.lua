-- The structures that the player has discovered, and the way to others.

local parts = require "hud"

---A place's name is shown for BANNER_TICKS.
local places = { BANNER_TICKS = 270 }

---Two finds of one structure that are closer than this are the same place.
local SAME_PLACE = 100

---The search widens by these steps, as a wide one costs more.
local REACHES = { 500, 2000, 8000 }

---A tile of digging is worth this many of walking.
local DEPTH_COST = 4

---@class Place
---@field name string of its structure
---@field x number
---@field y number

---@return Component.discoveries
function places.record()
  world.root.discoveries = world.root.discoveries or {}
  return world.root.discoveries
end

---@return integer? ticks since the last discovery, while its name is shown
function places.banner_age()
  local record = world.root.discoveries
  local age = record and record.places[1] and world.tick() - record.announced
  return age and age < places.BANNER_TICKS and age or nil
end

---@param structure string
---@return string such as "Ruined tower"
function places.title(structure)
  local title = parts.name("structure", structure)
  return (title:gsub("^Hermits", "Hermit's"))
end

---@param at { x: number, y: number }
---@param above? number tiles over a structure that count as part of it
---@return string? structure whose bounds hold the point
function places.structure_at(at, above)
  local x = math.floor(at.x)
  for _, site in ipairs(world.biome(x) and world.structures(x, x + 1) or {}) do
    if at.y >= site.bottom and at.y < site.bottom + site.height + (above or 0) then
      return site.name
    end
  end
end

---@param e Entity
---@return boolean own it is not one of the fittings that a structure came with
function places.is_players_own(e)
  return e.placed ~= nil or not places.structure_at(e.position)
end

---@param place Place
---@return boolean
function places.is_known(place)
  for _, known in ipairs(world.root.discoveries and world.root.discoveries.places or {}) do
    if known.name == place.name and math.abs(known.x - place.x) < SAME_PLACE then
      return true
    end
  end
  return false
end

---Records a place and announces it, unless it is known already.
---@param place Place
---@param by Entity
function places.discover(place, by)
  if places.is_known(place) then
    return
  end
  local record, list, found = places.record(), {}, {}
  local day = math.floor(world.root.clock.minutes / 1440) + 1
  for i, known in ipairs(record.places) do
    list[i] = { name = known.name, x = known.x, y = known.y }
  end
  for name, first in pairs(record.found) do
    found[name] = first
  end
  list[#list + 1] = { name = place.name, x = place.x // 1, y = place.y // 1 }
  found[place.name] = found[place.name] or day
  record.places, record.found, record.announced = list, found, world.tick()
  sound.play("discovery")
  world.emit("discovered", { structure = place.name, by = by })
end

---The nearest of one structure, or else the nearest of any that has not been discovered.
---@param from { x: number, y: number }
---@param structure? string
---@return Place?
function places.nearest(from, structure)
  local x = math.floor(from.x)
  for _, reach in ipairs(world.biome(x) and REACHES or {}) do
    local best, least = nil, reach == REACHES[#REACHES] and math.huge or reach
    for _, site in ipairs(world.structures(x - reach, x + reach)) do
      local cost = math.abs(site.x - x) + DEPTH_COST * math.abs(site.y - from.y)
      local wanted = site.name == structure or not structure and not places.is_known(site)
      if cost < least and wanted then
        best, least = { name = site.name, x = site.x, y = site.y }, cost
      end
    end
    if best then
      return best
    end
  end
end

---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@return string such as "640 east, 35 down"
function places.bearing(from, to)
  local dx, dy = math.floor(to.x - from.x), math.floor(to.y - from.y)
  local wide, high = { tiles = math.abs(dx) }, { tiles = math.abs(dy) }
  local across = wide.tiles > 5
    and (dx > 0 and tr("{tiles} east", wide) or tr("{tiles} west", wide))
  local upright = high.tiles > 12
    and (dy > 0 and tr("{tiles} up", high) or tr("{tiles} down", high))
  return across and upright and across .. ", " .. upright or across or upright or tr("here")
end

return places
