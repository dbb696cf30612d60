-- The `met` conditions of the goals of the year, of far places and of the great beasts.

local beasts = require "beasts"
local blocks = require "blocks"
local calendar = require "calendar"
local chronicle = require "chronicle"
local hard_weather = require "hard_weather"
local inventory = require "inventory"
local places = require "places"

local journey_conditions = {}

---In tiles: how near chests count as stores, and how near the sea is on both sides of an island.
local PANTRY, ISLAND = 12, 260

---@return number days since this run began
local function run_days()
  return (world.root.clock.minutes - world.root.run.started) / 1440
end

---@param player Entity
---@return boolean
function journey_conditions.has_warm_clothes(player)
  return inventory.count(player, "winter_clothes") + inventory.count(player, "wool_coat") > 0
end

---@param energy number
---@return fun(player: Entity): boolean
function journey_conditions.has_stores(energy)
  return function(player)
    local x, y, total = player.position.x - PANTRY, player.position.y - PANTRY, 0
    for _, e in ipairs(world.overlapping(x, y, 2 * PANTRY, 2 * PANTRY, "fixture", "inventory")) do
      for slot = 1, places.is_players_own(e) and e.inventory.size or 0 do
        local item = inventory.item(e, slot)
        total = total + (item and item.feeds * select(2, inventory.at(e, slot)) or 0)
      end
    end
    return total >= energy
  end
end

---@return boolean
function journey_conditions.is_winter()
  return world.root.scenery.look == "winter"
end

---@param player Entity
---@return boolean
function journey_conditions.is_snug_in_blizzard(player)
  local x, y = player.position.x + player.size.w / 2, player.position.y + 1
  return world.root.weather.blizzard == 1
    and world.skyline(x) > y
    and blocks.is_solid(x, y, "back")
    and world.overlapping(x - 6, y - 4, 12, 8, "fire")[1] ~= nil
end

---@return boolean
function journey_conditions.has_wintered()
  local since_it_began = calendar.year_days() - calendar.days_until("winter")
  -- A save from before the short year may have many days behind it, and no winter among them.
  return not journey_conditions.is_winter() and calendar.year() > 1 and run_days() >= since_it_began
end

---@return boolean
function journey_conditions.has_outlasted_drought()
  local summer = calendar.year_days() / 4
  return hard_weather.drought() == 0
    and hard_weather.drought(-summer / 2) == 1
    and run_days() >= summer
end

---@param structure string
---@return fun(): boolean
function journey_conditions.has_found(structure)
  return function()
    return chronicle.places()[structure] ~= nil
  end
end

---@param wanted integer
---@return fun(): boolean
function journey_conditions.has_found_sorts(wanted)
  return function()
    local count = 0
    for _ in pairs(chronicle.places()) do
      count = count + 1
    end
    return count >= wanted
  end
end

---@param biome string
---@return fun(player: Entity): boolean
function journey_conditions.is_in(biome)
  return function(player)
    return world.biome(player.position.x, player.position.y + 1) == biome
  end
end

---@param player Entity
---@return boolean
function journey_conditions.is_by_sea(player)
  local x, y = player.position.x, player.position.y
  return (world.biome(x - 8) == "sea" or world.biome(x + 8) == "sea") and y >= world.surface(x) - 1
end

---@param player Entity
---@return boolean
function journey_conditions.is_at_sea(player)
  return player.sailor ~= nil and world.biome(player.position.x) == "sea"
end

---@param from number
---@param way integer
---@return boolean
local function sea_lies(from, way)
  for away = 20, ISLAND, 20 do
    if world.biome(from + way * away) == "sea" then
      return true
    end
  end
  return false
end

---@param player Entity
---@return boolean
function journey_conditions.is_on_island(player)
  local x, y = player.position.x, player.position.y
  return world.biome(x) ~= nil
    and player.body.on_ground
    and world.biome(x) ~= "sea"
    and y >= world.surface(x) - 1
    and not world.liquid(x, y)
    and sea_lies(x, -1)
    and sea_lies(x, 1)
end

---@param realm Realm
---@return fun(): boolean
function journey_conditions.has_slain(realm)
  return function()
    return beasts.slain(realm)[1] ~= nil
  end
end

---@return boolean
function journey_conditions.has_set_heart()
  return next(world.root.saga.hearts) ~= nil
end

---@return boolean
function journey_conditions.has_ended()
  return world.root.saga.ended > 0
end

---@return boolean
function journey_conditions.has_slain_elder()
  local slain = beasts.slain()
  return slain[1] ~= nil and slain[#slain].rank > 1
end

return journey_conditions
