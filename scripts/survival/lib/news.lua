-- Announcements to the player, which screens/news.lua shows in turn.

local news = {}

---@class NewsItem
---@field title string of up to 26 letters
---@field text? string what to do about it
---@field icon string an image, 16 by 16
---@field color string

---No more than this many wait to be shown. The oldest gives way.
local MOST = 3

---@param item NewsItem
function news.tell(item)
  local queue = {}
  for _, waiting in ipairs(world.root.news and world.root.news.queue or {}) do
    queue[#queue + 1] = waiting
  end
  queue[#queue + 1] = { title = item.title, text = item.text, icon = item.icon, color = item.color }
  if #queue > MOST then
    table.remove(queue, 1)
  end
  world.root.news = { queue = queue }
end

return news
