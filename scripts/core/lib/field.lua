-- A one-line text field: local field = require "core:field"

local widgets = require "widgets"

local ROW, MARGIN = 24, 6

---@param text string
---@param limit integer
---@return string
local function edited(text, limit)
  for letter in ui.typed():gmatch(utf8.charpattern) do
    if letter == "\b" then
      text = text:sub(1, (utf8.offset(text, -1) or 1) - 1)
    elseif letter ~= "\t" and utf8.len(text) < limit then
      text = text .. letter
    end
  end
  return text
end

---Draws a text field 24 units high, which takes typing while it has the focus.
---@param x number
---@param y number
---@param w number
---@param label string
---@param text string
---@param limit integer the maximum length, in characters
---@param ghost? string shown faintly while the text is empty
---@return string text
---@return boolean entered
return function(x, y, w, label, text, limit, ghost)
  local activated, focused = ui.widget(label, x, y, w, ROW)
  local left, colors = x + draw.text_size(label) + MARGIN, widgets.colors
  text = focused and edited(text, limit) or text
  local shown = text
  while draw.text_size(shown) > x + w - left - 2 * MARGIN and shown ~= "" do
    shown = shown:sub(utf8.offset(shown, 2))
  end
  draw.text(x, widgets.text_top(y), label, { color = focused and colors.accent or colors.text })
  draw.image(left, y, "field.png", { w = x + w - left, h = ROW, border = 6 })
  draw.text(left + MARGIN, widgets.text_top(y), shown, { color = colors.text })
  if ghost and text == "" then
    draw.text(left + MARGIN + 2, widgets.text_top(y), ghost, { color = "#6080a8" })
  end
  if focused and ui.time() % 1 < 0.6 then
    draw.rect(left + MARGIN + draw.text_size(shown), y + 5, 1, ROW - 10, colors.accent)
  end
  return text, activated and ui.pressed("menu_select")
end
