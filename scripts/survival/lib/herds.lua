-- When the herds migrate, and which way. assemblages/survival/migration.lua has their behaviours.

local calendar = require "calendar"
local hard_weather = require "hard_weather"

local herds = {}

---The times of year at which the herds leave for their winter pastures, and start back.
local LEAVING, RETURNING = 0.8, 0.23

---They flee a drought that is worse than this.
local PARCHED = 0.5

---In tiles: the length of one stage of the walk of an animal that the player can see.
local STAGE = 24

---A formula: where the herds want to be. 1 is the winter pasture, 0 home, and -1 away from a
---drought. The winter before the game began was mild, and no herd left.
herds.PASTURE = ([[select(day > 1 and (time_of_year > %g or time_of_year < %g), 1,
  select(drought > %g, -1, 0))]]):format(LEAVING, RETURNING, PARCHED)

---A formula: 1 if the winter pastures lie to the east, and -1 if to the west.
herds.HEADING = "select(noise('migration', 0.37) > 0.5, 1, -1)"

---@return integer pasture as the formula PASTURE gives it
function herds.pasture()
  local time = calendar.years() % 1
  return (time > LEAVING or time < RETURNING) and 1 or hard_weather.drought() > PARCHED and -1 or 0
end

---@return integer heading as the formula HEADING gives it
function herds.heading()
  return world.noise("migration", 0.37) > 0.5 and 1 or -1
end

---Walks an animal toward the pasture that it is bound for, and takes its home along. It stops
---short of a desert, open water or a cliff.
---@param e Entity
---@return boolean done
function herds.walk_on(e)
  local organism, errand, x = e.organism, e.errand, e.position.x + e.size.w / 2
  if errand.route[2 * errand.next + 1] and errand.spent > 0.1 or not e.body.on_ground then
    return false
  end
  local gap = organism.memory.bound - x
  local ahead = math.floor(x + math.max(-STAGE, math.min(gap, STAGE)))
  local barred = world.biome(ahead) == "desert" or world.biome(ahead) == "sea"
  organism.home_x, organism.home_y = x, e.position.y
  while not barred and math.abs(ahead - x) >= 3 do
    if life.route(e, ahead + 0.5, world.skyline(ahead)) then
      return false
    end
    ahead = math.floor((x + ahead) / 2)
  end
  organism.memory = { trek = 0 }
  return true
end

return herds
