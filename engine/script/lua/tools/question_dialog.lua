-- A dialog over the game, for what the player must decide. See engine/runtime/question_dialog.h.

local gui = require "gui.core"
local paint = require "paint"
local text = require "gui.text"
local tr = require "language.tr"
local widgets = require "gui.widgets"

local question = {}

local colors = gui.colors
local WIDEST, MARGIN, PADDING, BUTTON, GAP = 640, 10, 16, 26, 4

---@class QuestionChoice
---@field label string
---@field answer integer
---@field on? boolean makes it a check box, after which the same question must be asked again

---@class Question
---@field title string
---@field text string
---@field choices QuestionChoice[] Escape picks the last

local focus, scroll, pointer = 1, {}, { x = -1, y = -1 }

---@param frame OverlayFrame
---@param count integer of the choices
---@return integer? chosen
local function choose_by_keys(frame, count)
  local down = gui.key("down") or gui.key("tab") or frame.menu_down
  local up = gui.key("up") or frame.menu_up
  focus = (focus - 1 + (down and 1 or 0) - (up and 1 or 0)) % count + 1
  if gui.key("return") or gui.key("space") or frame.menu_select then
    return focus
  end
  return (gui.key("escape") or frame.menu_back) and count or nil
end

---@param choice QuestionChoice
---@param x number
---@param y number
---@param w number
---@param focused boolean
---@return boolean clicked
local function draw_choice(choice, x, y, w, focused)
  if choice.on == nil then
    return widgets.button(x, y, w, BUTTON, tr(choice.label), { primary = focused })
  end
  local top, color = y + (BUTTON - text.HEIGHT) // 2, focused and colors.accent or colors.text
  gui.box(x, y, w, BUTTON, focused and colors.chosen or colors.raised)
  widgets.checkbox(x + 6, top, choice.on)
  gui.label(x + 30, top, choice.label, color, w - 36)
  return gui.clicked(x, y, w, BUTTON)
end

---@param frame OverlayFrame
---@param x number
---@param y number
---@param w number
---@return integer? chosen
---@return number bottom
local function draw_choices(frame, x, y, w)
  local chosen
  local moved = pointer.x >= 0 and (frame.x ~= pointer.x or frame.y ~= pointer.y)
  pointer = { x = frame.x, y = frame.y }
  for i, choice in ipairs(frame.question.choices) do
    focus = moved and gui.hovered(x, y, w, BUTTON) and i or focus
    chosen = draw_choice(choice, x, y, w, i == focus) and i or chosen
    y = y + BUTTON + GAP
  end
  return chosen, y - GAP
end

---@param frame OverlayFrame
---@return integer? answer
function question.frame(frame)
  local asked = assert(frame.question)
  local w = math.min(frame.width - 2 * MARGIN, WIDEST)
  local buttons = #asked.choices * (BUTTON + GAP) - GAP
  local words = #text.wrap(tr(asked.text), w - 2 * PADDING) * text.HEIGHT
  local heading = PADDING + text.HEIGHT + 10
  local h = math.min(heading + words + buttons + 2 * PADDING, frame.height - 2 * MARGIN)
  local x, y = (frame.width - w) // 2, (frame.height - h) // 2
  local was, chosen = focus, choose_by_keys(frame, #asked.choices)
  if focus ~= was then
    scroll.offset = words + focus * (BUTTON + GAP) + heading + 2 * PADDING - h
  end
  paint.rect(0, 0, frame.width, frame.height, 0x16141fb0)
  gui.box(x, y, w, h, colors.hover)
  gui.box(x + 1, y + 1, w - 2, h - 2, colors.panel)
  x, w = x + PADDING, w - 2 * PADDING
  gui.label(x, y + PADDING, tr(asked.title), colors.accent, w)
  widgets.scroll(scroll, x, y + heading, w, h - heading - PADDING, function(top, width)
    local clicked, bottom =
      draw_choices(frame, x, gui.paragraph(x, top, width, tr(asked.text)) + PADDING, width)
    chosen = chosen or clicked
    return bottom
  end)
  if chosen and asked.choices[chosen].on == nil then
    focus, scroll, pointer = 1, {}, { x = -1, y = -1 }
  end
  return chosen and asked.choices[chosen].answer
end

return question
