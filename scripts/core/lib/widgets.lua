-- Panels, buttons, sliders and check boxes that work by pointer, keys and gamepad. Call them from a
-- screen's draw function, each frame; they give back what the player did.

local widgets = {}

widgets.colors = { text = "#fffaf0", faint = "#93b2cc", accent = "#ffd84f", ink = "#1a1428" }

local colors = widgets.colors
local BORDER, PADDING, ROW, GAP = 6, 12, 24, 3
local SLIDER_STEPS = 10

---Used only to play a sound when the focus moves.
local last_focused

---@param image string
---@param x number
---@param y number
---@param w number
---@param h number
local function frame(image, x, y, w, h)
  draw.image(x, y, image, { w = w, h = h, border = BORDER })
end

---@param x number
---@param y number
---@param w number
---@param h number
function widgets.panel(x, y, w, h)
  frame("panel.png", x, y, w, h)
end

---Draws outlined text, which is legible over any background.
---@param x number
---@param y number
---@param text string|number
---@param style? string|TextStyle it may be just a colour
function widgets.label(x, y, text, style)
  style = type(style) == "string" and { color = style } or style
  local merged = { color = colors.text, outline = colors.ink }
  for key, value in
    pairs(style --[[@as TextStyle?]] or {})
  do
    merged[key] = value
  end
  draw.text(x, y, text, merged)
end

---Darkens all that is behind a screen.
function widgets.shade()
  local w, h = draw.size()
  draw.rect(0, 0, w, h, "#1a142890")
end

---Where a line of text starts if it is to be centred in a row, whatever the game's font.
---@param y number of the row
---@return number
function widgets.text_top(y)
  return y + (ROW - select(2, draw.text_size("M"))) // 2
end

---The part that every widget shares: its frame, its label and its focus.
---@param label string
---@param x number
---@param y number
---@param w number
---@param align "left"|"center"
---@return boolean activated
---@return boolean focused
---@return boolean held
local function base(label, x, y, w, align)
  local activated, focused, held = ui.widget(label, x, y, w, ROW)
  frame(held and "button_down.png" or focused and "button_hover.png" or "button.png", x, y, w, ROW)
  draw.text(
    align == "left" and x + 8 or x + w // 2,
    widgets.text_top(y) + (held and 1 or 0),
    label,
    {
      color = focused and colors.accent or colors.text,
      shadow = colors.ink,
      align = align,
    }
  )
  if focused and last_focused ~= label then
    if last_focused and (ui.pressed("menu_up") or ui.pressed("menu_down")) then
      sound.play("widget_focus")
    end
    last_focused = label
  end
  if activated then
    sound.play("widget_click")
  end
  return activated, focused, held
end

---A row with its label at the left, on which the caller draws a control of its own.
---@param x number
---@param y number
---@param w number
---@param label string
---@return boolean activated
---@return boolean focused
---@return boolean held
function widgets.row(x, y, w, label)
  return base(label, x, y, w, "left")
end

---A button 24 units high.
---@param x number
---@param y number
---@param w number
---@param label string
---@return boolean clicked
function widgets.button(x, y, w, label)
  return (base(label, x, y, w, "center"))
end

---@param x number
---@param y number
---@param w number
---@param label string
---@param on boolean
---@return boolean on
function widgets.checkbox(x, y, w, label, on)
  on = base(label, x, y, w, "left") ~= on
  frame("field.png", x + w - 22, y + 4, 16, 16)
  if on then
    draw.image(x + w - 19, y + 7, "check.png")
  end
  return on
end

---@param x number
---@param y number
---@param w number
---@param label string
---@param value number from 0 to 1
---@return number value
function widgets.slider(x, y, w, label, value)
  local _, focused, held = base(label, x, y, w, "left")
  local left, length = x + w // 2, w // 2 - 14
  local step = (ui.pressed("menu_right") and 1 or 0) - (ui.pressed("menu_left") and 1 or 0)
  if held and ui.pointer() > left - 8 then
    value = (ui.pointer() - left) / length
  elseif focused and step ~= 0 then
    value = (math.floor(value * SLIDER_STEPS + 0.5) + step) / SLIDER_STEPS
    sound.play("widget_focus")
  end
  value = math.max(0, math.min(1, value))
  local filled = math.floor(length * value)
  draw.rect(left, y + 10, length, 4, colors.ink)
  draw.rect(left, y + 11, filled, 2, colors.accent)
  draw.image(left + filled - 4, y + 5, "knob.png")
  return value
end

---Lays widgets out one under another.
---@class Column
---@field x number
---@field y number of the next row
---@field w number
local Column = {}
Column.__index = Column

---@return number x
---@return number y
---@return number w
function Column:next()
  self.y = self.y + ROW + GAP
  return self.x, self.y - ROW - GAP, self.w
end

---@param label string
---@return boolean clicked
function Column:button(label)
  local x, y, w = self:next()
  return widgets.button(x, y, w, label)
end

---@param label string
---@param on boolean
---@return boolean on
function Column:checkbox(label, on)
  local x, y, w = self:next()
  return widgets.checkbox(x, y, w, label, on)
end

---@param label string
---@param value number from 0 to 1
---@return number value
function Column:slider(label, value)
  local x, y, w = self:next()
  return widgets.slider(x, y, w, label, value)
end

---@param x number
---@param y number
---@param w number
---@return Column
function widgets.column(x, y, w)
  return setmetatable({ x = x, y = y, w = w }, Column)
end

---A panel in the middle of the screen, with a title and room for some rows.
---@param title string
---@param rows integer
---@param width? number of the rows; 176 if left out
---@return Column
function widgets.menu(title, rows, width)
  width = width or 176
  local screen_w, screen_h = draw.size()
  local w, h = width + 2 * PADDING, ROW + rows * (ROW + GAP) - GAP + 2 * PADDING
  local x, y = (screen_w - w) // 2, (screen_h - h) // 2
  widgets.panel(x, y, w, h)
  draw.text(screen_w // 2, y + PADDING, title, { color = colors.accent, align = "center" })
  return widgets.column(x + PADDING, y + PADDING + ROW, width)
end

return widgets
