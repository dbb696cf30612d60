local score = require "score"
local widgets = require "core:widgets"

local colors = widgets.colors
local WIDTH, HEIGHT, GAP = 54, 46, 1

---@param x number
---@param y number
---@param label string
---@param value string|integer
local function gauge(x, y, label, value)
  widgets.panel(x, y, WIDTH, HEIGHT)
  draw.text(x + WIDTH // 2, y + 6, label, { color = colors.faint, align = "center" })
  draw.text(x + WIDTH // 2, y + 23, value, { color = colors.accent, align = "center" })
end

hud "status" {
  doc = "Gauges on each side of the oven.",
  draw = function()
    local tally, x, y, w, h = world.root.tally, world.bounds()
    local left, top = draw.to_screen(x, y + h - 0.5)
    local right = draw.to_screen(x + w, y) // 1 + GAP
    left, top = left // 1 - WIDTH - GAP, top // 1
    gauge(left, top, "Score", tally.score)
    gauge(left, top + HEIGHT + 4, "Best", score.best())
    gauge(right, top, "Level", tally.level)
    gauge(right, top + HEIGHT + 4, "Lives", tally.lives)
    if score.multiplier() > 1 then
      local style = { color = colors.accent, align = "center", scale = 2 }
      widgets.label(left + WIDTH // 2, top + 2 * HEIGHT + 12, "x" .. score.multiplier(), style)
    end
  end,
}
