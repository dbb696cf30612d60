local phases = require "phases"
local widgets = require "core:widgets"

local WIDTH, HEIGHT, FROM_BOTTOM = 144, 6, 12

hud "boss_health" {
  before = "phase_banner",
  draw = function()
    local e = world.query("boss")[1]
    if not e then
      return
    end
    local boss, screen_w, screen_h = e.boss, draw.size()
    local x, y, step = (screen_w - WIDTH) // 2, screen_h - FROM_BOTTOM, WIDTH / boss.health
    local color = phases.of(e).exposed and widgets.colors.accent or "#f05249"
    widgets.label(screen_w // 2, y - 18, boss.title, { align = "center" })
    draw.rect(x - 1, y - 1, WIDTH + 1, HEIGHT + 2, widgets.colors.ink)
    for i = 0, boss.health - boss.hits - 1 do
      draw.rect(x + i * step, y, step - 1, HEIGHT, color)
      draw.rect(x + i * step, y, step - 1, 2, "#ffffff60")
    end
  end,
}
