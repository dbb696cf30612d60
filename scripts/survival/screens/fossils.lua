-- The collection of fossils, which using one opens. The field guide has the same page.

local fossils = require "guide_fossils"
local guide = require "guide_parts"
local widgets = require "core:widgets"

local PADDING, HEADER = 10, 24

---@type FossilPage
local page

screen "fossils" {
  pauses = true,
  hides_hud = true,
  draw = function()
    local screen_w, screen_h = draw.size()
    local w, h = guide.W + 2 * PADDING, guide.H + HEADER + 2 * PADDING
    local x, y = (screen_w - w) // 2, (screen_h - h) // 2
    page = not ui.just_opened() and page or { x = 0, y = 0 }
    page.x, page.y = x + PADDING, y + PADDING + HEADER
    widgets.shade()
    widgets.panel(x, y, w, h)
    draw.text(page.x, y + PADDING, tr("Lost races"), widgets.colors.accent)
    fossils(page)
    if guide.button(tr("Close"), x + w - PADDING - 56, y + PADDING, 56) then
      ui.close("fossils")
    end
  end,
}
