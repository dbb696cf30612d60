-- Shows announcements, one at a time. See lib/news.lua.

local headline = require "headline"
local parts = require "hud"
local widgets = require "core:widgets"

local SECONDS, SLIDE_SECONDS, TOP = 8, 0.25, headline.TOP

component "news" {
  doc = "On world.root, while there are announcements to show.",
  fields = {
    queue = { type = "table", doc = "Each has a `title`, an `icon`, a `color` and maybe `text`." },
    shown = { type = "number", min = 0, unit = "s", doc = "How long the first has been shown." },
  },
}

sound "news" { file = "goal.wav", pitch = 0.67 }

processor "news" {
  query = { "news" },
  each = function(e, dt)
    if e.news.queue[1] and headline.current() ~= "news" then
      return -- it waits its turn
    elseif e.news.shown == 0 then
      sound.play("news")
    end
    e.news.shown = e.news.shown + dt
    if e.news.shown > SECONDS then
      local rest = { table.unpack(e.news.queue, 2) }
      e.news = rest[1] and { queue = rest, shown = 0 } or nil
    end
  end,
}

hud "news" {
  draw = function()
    local state = world.root.news
    local item = state and state.queue[1]
    if not state or not item or headline.current() ~= "news" then
      return
    end
    local text = table.concat(headline.lines(item.text), "\n")
    local title = tr(item.title)
    local middle, title_w = draw.size() // 2, draw.text_size(title) + 20
    local text_w, text_h = draw.text_size(text)
    local w, h = math.max(title_w, text_w) + 12, 22 + (item.text and text_h or 0)
    local open = math.min(math.min(state.shown, SECONDS - state.shown) / SLIDE_SECONDS, 1)
    local shown = math.max(w * open // 2 * 2, 4)
    parts.plate(middle - shown // 2, TOP, shown, h, "#1a1428d8")
    draw.rect(middle - shown // 2 + 1, TOP, shown - 2, 1, item.color)
    if open == 1 then
      draw.image(middle - title_w // 2, TOP + 3, item.icon)
      draw.text(middle - title_w // 2 + 20, TOP + 3, title, item.color)
      draw.text(middle, TOP + 19, text, { color = widgets.colors.text, align = "center" })
    end
  end,
}
