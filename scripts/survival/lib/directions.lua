-- The `where` of the goals that lie somewhere else: each tells the player which way to go.

local places = require "places"

local directions = {}

---In tiles: what is near, far and deep; and the step and the reach of a search for a biome.
local NEAR, FAR, DEEP, STEP, REACH = 40, 800, 45, 50, 8000

---@param from { x: number, y: number }
---@param x number
---@param y? number
---@return string such as "Far to the east"
local function roughly(from, x, y)
  local away, values = math.abs(x - from.x), { way = x > from.x and tr("east") or tr("west") }
  local deep = y and world.surface(x) - y > DEEP and from.y - y > DEEP
  local across = away < NEAR and tr("Close by")
    or away < FAR and tr("To the {way}", values)
    or tr("Far to the {way}", values)
  return deep and tr("{direction}, and deep", { direction = across }) or across
end

---@param place Place
---@return boolean
local function is_in_journal(place)
  for _, page in ipairs(world.root.discoveries and world.root.discoveries.pages or {}) do
    if page.place and page.place.name == place.name then
      return true
    end
  end
  return places.is_known(place)
end

---The way is exact once the player has been there or read of it, and rough until then.
---@param structure? string with none, any that has not been discovered
---@return fun(player: Entity): string?
function directions.to_structure(structure)
  return function(player)
    local at = player.position
    local place = places.nearest(at, structure)
    return place
      and (
        is_in_journal(place) and tr.capitalize(places.bearing(at, place))
        or roughly(at, place.x, place.y)
      )
  end
end

---@param biome string
---@return fun(player: Entity): string?
function directions.to_biome(biome)
  return function(player)
    local at = player.position
    for away = 0, REACH, STEP do
      for way = -1, 1, 2 do
        if world.biome(at.x + way * away) == biome then
          return roughly(at, at.x + way * away)
        end
      end
    end
  end
end

---@param biome string "sea" or "desert", one of which lies on each border of an ecosystem
---@return fun(player: Entity): string?
function directions.to_border(biome)
  return function(player)
    for _, border in ipairs(world.biome(0) and { life.borders(player.position.x) } or {}) do
      if world.biome(border) == biome then
        return roughly(player.position, border)
      end
    end
  end
end

return directions
