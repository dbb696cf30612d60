-- The tutorial hints of the first minutes. A hint ends when the player has done it, or times out.
-- After the last hint, the goals take over.

local goals = require "goals"
local inventory = require "inventory"
local parts = require "hud"

---In tiles: deeper than this, the player is not outdoors.
local UNDERGROUND = 10

---@class Hint
---@field text string "{action}" stands for its key, and "{cabin}" for the way to the cabin
---@field seconds number the longest that it is shown
---@field wants? string[] having any of these items ends it
---@field goal? string meeting this goal ends it
---@field outdoors? boolean it is not shown under the ground
---@field done? fun(player: Entity): boolean

---In tiles: how far off the cabin may be, for a hint to tell of it.
local CABIN_REACH = 400

---@param player Entity
---@return string? way "east" or "west"
local function way_to_cabin(player)
  local x = math.floor(player.position.x)
  local sites = world.biome(x) and world.structures(x - CABIN_REACH, x + CABIN_REACH)
  for _, site in ipairs(sites or {}) do
    if site.name == "abandoned_cabin" then
      return site.x > x and tr("east") or tr("west")
    end
  end
end

---@type Hint[]
local LIST = {
  {
    text = tr.mark("{left} and {right} walk. {jump} jumps."),
    seconds = 20,
    wants = { "log" },
    goal = "log",
    done = function(player)
      return player.velocity ~= nil and math.abs(player.velocity.x) > 5 and world.tick() > 180
    end,
  },
  {
    text = tr.mark("Hold the left button on a tree's trunk to fell it."),
    seconds = 180,
    wants = { "log", "planks", "wood_pick" },
    goal = "log",
    outdoors = true,
  },
  {
    text = tr.mark("Press {inventory}, and make planks."),
    seconds = 90,
    wants = { "planks", "wood_pick" },
    goal = "wood_pick",
    outdoors = true,
  },
  {
    text = tr.mark("Make sticks, and then a wood pick."),
    seconds = 120,
    wants = { "wood_pick" },
    outdoors = true,
  },
  {
    text = tr.mark("Pick fruit: {pick_up} by a tree or a bush."),
    seconds = 30,
    wants = { "fruit", "berries", "stone" },
    outdoors = true,
  },
  { text = tr.mark("With food in hand, {use_item} eats."), seconds = 8, wants = { "stone" } },
  {
    text = tr.mark("Dig stairs down to stone: aim low, hold, and walk."),
    seconds = 180,
    wants = { "stone" },
    goal = "fire",
    outdoors = true,
  },
  {
    text = tr.mark("Make a campfire. It warms, cooks and smelts."),
    seconds = 120,
    wants = { "campfire" },
    goal = "fire",
  },
  {
    text = tr.mark("Take it in hand, and click to put it down."),
    seconds = 40,
    done = function(player)
      return inventory.count(player, "campfire") == 0
    end,
  },
  { text = tr.mark("{goals} lists your goals, and {map} opens the map."), seconds = 15 },
  { text = tr.mark("Point at anything alive. {guide} opens the field guide."), seconds = 15 },
  {
    text = tr.mark("Others lived here once. Look {cabin} for their cabin."),
    seconds = 20,
    goal = "ruin",
    outdoors = true,
    done = function(player)
      return not way_to_cabin(player)
    end,
  },
}

local hints = { LIST = LIST }

---@return string?
function hints.text()
  local hint = world.root.hints and LIST[world.root.hints.step]
  local player = hint and parts.player()
  if not hint or not player then
    return nil
  end
  local at = player.position
  if hint.outdoors and world.biome(at.x) and world.surface(at.x) - at.y > UNDERGROUND then
    return nil
  end
  return parts.with_keys((tr(hint.text):gsub("{cabin}", function()
    return way_to_cabin(player) or tr("about")
  end)))
end

---@return string? text which names the next goal
function hints.goal()
  local goal = world.root.goals and goals.next()
  return goal
    and tr("Next goal ({key}): {goal}", { key = parts.key("goals"), goal = tr(goal.title) })
end

return hints
