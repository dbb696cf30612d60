-- The top middle of the screen shows one thing at a time. This says which, the most urgent first.

local parts = require "hud"

---LETTERS fit a line between the bars and the minimap. A deep layer is named for ARRIVAL_SECONDS.
local headline = { TOP = 6, LETTERS = 26, ARRIVAL_SECONDS = 5 }

---@return table? biome the deep layer that the player has just come to
---@return number seconds since then
function headline.arrival()
  local arrival = world.root.arrival
  local seconds = arrival and (world.tick() - arrival.tick) / 60 or math.huge
  local biome = seconds < headline.ARRIVAL_SECONDS and defs.biome[arrival.biome or ""] or nil
  return biome and (biome.warning or "") ~= "" and biome or nil, seconds
end

---@return "beast"|"arrival"|"news"|"hint"
function headline.current()
  return world.query("beast", "position")[1] and "beast"
    or headline.arrival() and "arrival"
    or world.root.news and world.root.news.queue[1] and "news"
    or "hint"
end

---@param text? string in which "{action}" stands for its key
---@return string[]
function headline.lines(text)
  return parts.wrap(parts.with_keys(text or ""), headline.LETTERS)
end

---@param hint? string what would be shown, if nothing else is
---@return integer y of the lower edge of what is shown
function headline.bottom(hint)
  local current = headline.current()
  if current == "news" then
    return headline.TOP + 22 + 16 * #headline.lines(world.root.news.queue[1].text)
  end
  return headline.TOP + (current == "hint" and 3 + 16 * #headline.lines(hint) or 48)
end

return headline
