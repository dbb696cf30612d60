-- The level timer.

local best_times = require "best_times"
local widgets = require "core:widgets"

local MARGIN = 8

hud "clock" {
  doc = "Records each level's best time, and shows a timer on levels that have been won.",
  before = "phase_banner",
  draw = function()
    local state, best = world.root.match, best_times.best(world.name())
    if state.phase == "victory" and state.took > 0 then
      best_times.note(world.name(), state.took)
    elseif state.phase == "playing" and best then
      local color = state.seconds <= best and widgets.colors.accent or widgets.colors.text
      local style = { color = color, align = "right" }
      widgets.label(draw.size() - MARGIN, MARGIN - 1, best_times.clock(state.seconds), style)
    end
  end,
}
