-- Tracks which goals the player has met. The goals themselves are in assemblages/survival/.

local calendar = require "calendar"
local goals = require "goals"
local health = require "health"
local inventory = require "inventory"

local TICKS_BETWEEN_CHECKS = 30

patch.kind "goal" {
  fields = {
    due = { type = "function", doc = "`fun(): boolean` While false, it is not the next goal." },
    where = {
      type = "function",
      doc = "`fun(player: Entity): string?` The way to go, in up to 26 letters.",
    },
  },
}

component "goals" {
  doc = "On world.root: the goals met in this world, over all runs.",
  fields = {
    met = { type = "table", keys = "goal", doc = "The day on which each goal was met." },
    done = { type = "table", doc = "True for each deed that goals may ask about, once done." },
    latest = { type = "goal", doc = "The goal that was met most recently." },
    since = { type = "number", min = 0, unit = "s", doc = "Time since the latest goal was met." },
  },
}

component "placed" { doc = "The player put this here. Goals do not count a ruin's own fittings." }

event "goal_met" { doc = "{ goal, by }: the player has met a goal for the first time." }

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

---@param deed string
local function note(deed)
  local state = world.root.goals
  if state and not state.done[deed] then
    local done = { [deed] = true }
    for other in pairs(state.done) do
      done[other] = true
    end
    state.done = done
  end
end

handler "check_goals" {
  doc = "Checks the goals right after crafting, as the inventory screen pauses the processors.",
  event = "crafted",
  before = "take_up_pick",
  run = function(made)
    for item in pairs(defs.recipe[made.recipe].makes) do
      note("made " .. item)
    end
    check(made.by)
  end,
}

handler "note_smelted" {
  event = "smelted",
  run = function(smelted)
    note("made " .. smelted.item)
  end,
}

handler "note_animal_used" {
  event = "animal_used",
  run = function(used)
    note("used for " .. used.use)
  end,
}

for _, name in ipairs({ "slept", "crop_harvested", "fish_caught", "fossil_found" }) do
  handler("note_" .. name) {
    event = name,
    run = function()
      note(name)
    end,
  }
end
