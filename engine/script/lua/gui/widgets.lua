-- The tools' buttons, check boxes and scrolling areas.

local gui = require "gui.core"
local paint = require "paint"
local text = require "gui.text"

local widgets = {}

local colors = gui.colors
local BAR, WHEEL_STEP = 8, 48

---@class ButtonStyle
---@field primary? boolean
---@field on? boolean
---@field disabled? boolean

---@param x number
---@param y number
---@param w number
---@param h number
---@param label string
---@param style? ButtonStyle
---@return boolean clicked
function widgets.button(x, y, w, h, label, style)
  style = style or {}
  local over = not style.disabled and gui.hovered(x, y, w, h)
  local fill = over and colors.hover or style.on and colors.chosen or colors.raised
  local text_color = style.disabled and colors.dim or style.on and colors.accent or colors.text
  if style.primary and not style.disabled then
    fill, text_color = over and colors.accent_hover or colors.accent, colors.back
  end
  gui.box(x, y, w, h, fill)
  label = text.fit(label, w - 4)
  local sunk = over and gui.grabbed(x, y, w, h) and 1 or 0
  gui.label(
    x + (w - text.length(label) * text.WIDTH) // 2,
    y + (h - text.HEIGHT) // 2 + sunk,
    label,
    text_color
  )
  return not style.disabled and gui.clicked(x, y, w, h)
end

---Draws a 16 by 16 check box. The caller handles clicks.
---@param x number
---@param y number
---@param on boolean
function widgets.checkbox(x, y, on)
  gui.box(x, y, 16, 16, on and colors.accent or colors.dim)
  if not on then
    return gui.box(x + 1, y + 1, 14, 14, colors.sunken)
  end
  for i, drop in ipairs({ 6, 7, 8, 9, 8, 7, 6, 5, 4, 3 }) do
    paint.rect(x + 2 + i, y + drop, 1, 3, colors.back)
  end
end

---How far an area has been scrolled, and how tall its contents last were.
---@class Scroll
---@field offset? number
---@field height? number
---@field drag_offset? number from the top of the scroll thumb to the pointer dragging it

---@param scroll Scroll
---@param x number
---@param y number
---@param h number
local function drag_bar(scroll, x, y, h)
  local spare = scroll.height - h
  local thumb = math.max(24, h * h // scroll.height)
  local top = y + (h - thumb) * scroll.offset // spare
  if gui.grabbed(x, y, BAR, h) then
    local on_thumb = gui.frame.y >= top and gui.frame.y < top + thumb
    scroll.drag_offset = scroll.drag_offset or on_thumb and gui.frame.y - top or thumb / 2
    scroll.offset = (gui.frame.y - scroll.drag_offset - y) * spare // math.max(h - thumb, 1)
  else
    scroll.drag_offset = nil
  end
  local lit = scroll.drag_offset or gui.hovered(x, y, BAR, h)
  gui.box(x + 1, top, BAR - 2, thumb, lit and colors.faint or colors.hover)
end

---@param scroll Scroll
---@param x number
---@param y number
---@param w number
---@param h number
---@param contents fun(top: number, width: number): number gives its bottom
function widgets.scroll(scroll, x, y, w, h, contents)
  local offset = (scroll.offset or 0) - (gui.hovered(x, y, w, h) and gui.wheel * WHEEL_STEP or 0)
  local overflows = (scroll.height or 0) > h
  scroll.offset = math.max(0, math.min(offset, (scroll.height or 0) - h))
  gui.clipped(x, y, overflows and w - BAR or w, h, function()
    local top = y - scroll.offset
    scroll.height = contents(top, overflows and w - BAR - 2 or w) - top
  end)
  if (scroll.height or 0) > h then
    drag_bar(scroll, x + w - BAR, y, h)
  end
end

return widgets
