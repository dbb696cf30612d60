-- Notices when the player meets a goal.

local calendar = require "calendar"
local goals = require "goals"
local health = require "health"
local inventory = require "inventory"

local TICKS_BETWEEN_CHECKS = 30

component "goals" {
  doc = "On world.root: what the player has done in this land, in any run.",
  fields = {
    met = { type = "table", doc = "From the name of a goal to the day of the game." },
    latest = { type = "goal", doc = "The one that was met last." },
    since = { type = "number", min = 0, unit = "s", doc = "That was." },
  },
}

event "goal_met" { doc = "{ goal, by }: the player has met it for the first time." }

sound "goal" { file = "goal.wav" }

---@param player Entity
---@param name string
local function meet(player, name)
  local met = { [name] = calendar.now().days }
  for other, day in pairs(world.root.goals.met) do
    met[other] = day
  end
  world.root.goals = { met = met, latest = name, since = 0 }
  sound.play("goal", player)
  world.emit("goal_met", { goal = name, by = player })
end

---@param player Entity
---@param goal table
---@return boolean
local function is_met(player, goal)
  if goal.met then
    return goal.met(player)
  end
  return goal.item ~= nil and inventory.count(player, goal.item) > 0
end

---@param player Entity
local function check(player)
  if not world.root.goals or health.is_dead(player) then
    return
  end
  for _, name in ipairs(goals.all()) do
    if not goals.day_met(name) and is_met(player, defs.goal[name]) then
      meet(player, name)
    end
  end
end

processor "goals" {
  before = "ambience",
  query = { "controller", "inventory", "position" },
  each = function(e, dt)
    if not world.root.goals and world.biome(0) then
      world.root.goals = {}
    end
    if world.root.goals then
      world.root.goals.since = world.root.goals.since + dt
    end
    if world.tick() % TICKS_BETWEEN_CHECKS == 0 then
      check(e)
    end
  end,
}

handler "check_goals" {
  doc = "At once, as time stands still in the inventory.",
  event = "crafted",
  before = "take_up_pick",
  run = function(made)
    check(made.by)
  end,
}
