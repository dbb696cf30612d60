-- Advances and shows the tutorial hints, and announces goals met and new days.

local goals = require "goals"
local headline = require "headline"
local hints = require "hud_hints"
local inventory = require "inventory"
local parts = require "hud"
local widgets = require "core:widgets"

---How long a goal that has been met is shown, and then the next; and the news of a new day.
local MET_SECONDS, NEXT_SECONDS, DAY_SECONDS = 4, 8, 6

component "hints" {
  doc = "On world.root: how far the player has come through the hints.",
  fields = {
    step = { type = "integer", default = 1, min = 1, doc = "The current hint." },
    shown = { type = "number", min = 0, unit = "s", doc = "How long that hint has been shown." },
  },
}

---@param hint Hint
---@param player Entity
---@return boolean
local function is_done(hint, player)
  for _, item in ipairs(hint.wants or {}) do
    if inventory.count(player, item) > 0 then
      return true
    end
  end
  return hint.goal ~= nil and goals.day_met(hint.goal) ~= nil
    or hint.done ~= nil and hint.done(player)
end

processor "hints" {
  query = { "controller", "inventory" },
  each = function(e, dt)
    if not world.root.hints and world.biome(0) then
      world.root.hints = {}
    end
    local state = world.root.hints
    local hint = state and hints.LIST[state.step]
    if state and hint then
      state.shown = state.shown + (headline.current() == "hint" and dt or 0)
      if state.shown > hint.seconds or is_done(hint, e) then
        state.step, state.shown = state.step + 1, 0
      end
    end
  end,
}

---@param y number
---@param text string
---@param icon string
---@param color string
local function draw_news(y, text, icon, color)
  local icon_w, icon_h = draw.image_size(icon)
  local w = draw.text_size(text) + icon_w + 4
  local x = (draw.size() - w) // 2
  parts.plate(x - 6, y - 3, w + 12, 22, color)
  parts.plate(x - 5, y - 2, w + 10, 20, widgets.colors.ink)
  draw.image(x, y + (16 - icon_h) // 2, icon)
  draw.text(x + icon_w + 4, y, text, color)
end

hud "hints" {
  draw = function()
    local state, run = world.root.goals, world.root.run
    local met = state and defs.goal[state.latest or ""]
    local since = state and met and state.since or math.huge
    local text = hints.text()
      or since > MET_SECONDS and since < MET_SECONDS + NEXT_SECONDS and hints.goal()
    if text and headline.current() == "hint" then
      parts.note(headline.TOP + 2, table.concat(headline.lines(text), "\n"))
    end
    local below = headline.bottom(text or nil) + 7
    if met and since < MET_SECONDS then
      draw_news(below, tr(met.title), "core:check.png", parts.GOOD)
    elseif run.days > 0 and (world.root.clock.minutes - run.started) % 1440 < DAY_SECONDS then
      draw_news(below, tr("Day {day}", { day = run.days + 1 }), "star.png", widgets.colors.accent)
    end
  end,
}
