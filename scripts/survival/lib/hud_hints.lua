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
    text = "Find a tree. Hold the left button on its trunk.",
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
  { text = "Pick berries. With food in hand, {use_item} eats.", seconds = 15 },
  { text = "Make torches of coal and sticks before night.", seconds = 20, wants = { "torch" } },
  { text = "{map} opens the map. {pause} has help.", seconds = 10 },
}

local hints = { LIST = LIST }

---@return string?
function hints.text()
  local hint = world.root.hints and LIST[world.root.hints.step]
  return hint and (hint.text:gsub("{([%w_]+)}", parts.key))
end

return hints
