-- What to do next, in the first minutes. A hint ends when the player has done it, or in time.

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
  { text = "Dig down to stone. Leave a way back up.", seconds = 120, wants = { "stone" } },
  {
    text = "Make a campfire. It warms, cooks and smelts.",
    seconds = 60,
    wants = { "campfire" },
  },
  { text = "Click to put down what is in your hand.", seconds = 12 },
  {
    text = "Pick fruit: {pick_up} by a tree or a bush, or {use_item} on it.",
    seconds = 40,
    wants = { "fruit", "berries" },
  },
  { text = "With food in hand, {use_item} eats.", seconds = 10 },
  { text = "Make torches of coal and sticks before night.", seconds = 20, wants = { "torch" } },
  { text = "To tame an animal, point at it with food, and press {use_item}.", seconds = 20 },
  { text = "Point at anything alive. {guide} opens the field guide.", seconds = 15 },
  { text = "{map} opens the map. {pause} has help.", seconds = 10 },
}

local hints = { LIST = LIST }

---@return string?
function hints.text()
  local hint = world.root.hints and LIST[world.root.hints.step]
  return hint and (hint.text:gsub("{([%w_]+)}", parts.key))
end

return hints
