-- The tutorial hints of the first minutes. A hint ends when the player has done it, or times out.
-- After the last hint, the goals take over.

local goals = require "goals"
local inventory = require "inventory"
local parts = require "hud"

---@class Hint
---@field text string "{action}" stands for its key
---@field seconds number the longest that it is shown
---@field wants? string[] having any of these items ends it
---@field done? fun(player: Entity): boolean

---@type Hint[]
local LIST = {
  {
    text = "{left} and {right} walk. {jump} jumps.",
    seconds = 20,
    wants = { "log" },
    done = function(player)
      return player.velocity ~= nil and math.abs(player.velocity.x) > 5 and world.tick() > 180
    end,
  },
  {
    text = "Hold the left button on a tree's trunk to fell it.",
    seconds = 180,
    wants = { "log", "planks", "wood_pick" },
  },
  { text = "Press {inventory}, and make planks.", seconds = 90, wants = { "planks", "wood_pick" } },
  { text = "Make sticks, and then a wood pick.", seconds = 120, wants = { "wood_pick" } },
  {
    text = "Pick fruit: {pick_up} by a tree or a bush.",
    seconds = 30,
    wants = { "fruit", "berries", "stone" },
  },
  { text = "With food in hand, {use_item} eats.", seconds = 8, wants = { "stone" } },
  {
    text = "Dig stairs down to stone: aim low, hold, and walk.",
    seconds = 180,
    wants = { "stone" },
  },
  { text = "Make a campfire. It warms, cooks and smelts.", seconds = 120, wants = { "campfire" } },
  {
    text = "Take it in hand, and click to put it down.",
    seconds = 40,
    done = function(player)
      return inventory.count(player, "campfire") == 0
    end,
  },
  { text = "{goals} lists your goals, and {map} opens the map.", seconds = 15 },
  { text = "Point at anything alive. {guide} opens the field guide.", seconds = 15 },
}

local hints = { LIST = LIST }

---@return string?
function hints.text()
  local hint = world.root.hints and LIST[world.root.hints.step]
  return hint and parts.with_keys(hint.text)
end

---@return string? text which names the next goal
function hints.goal()
  local goal = world.root.goals and goals.next()
  return goal and ("Next goal (%s): %s"):format(parts.key("goals"), goal.title)
end

return hints
