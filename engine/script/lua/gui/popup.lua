-- Popups: a drop-down list that typing filters, and tooltips.

local gui = require "gui.core"
local text = require "gui.text"
local text_field = require "gui.text_field"
local widgets = require "gui.widgets"

local popup = {}

local colors = gui.colors
local ROW, MAX_ROWS, PADDING, TIP_WIDTH, TIP_SECONDS = 22, 11, 6, 320, 0.4

---@class Choice
---@field name string
---@field doc? string
---@field picture? fun(x: number, y: number, side: number) draws the choice's icon

---@class ChoiceList
---@field x number
---@field y number
---@field w number
---@field choices Choice[]
---@field choose fun(choice: Choice)
---@field search string
---@field at integer
---@field scroll Scroll
---@field seen? boolean the click that opened it is over

---@type ChoiceList?
local list

local tip = { text = "", since = 0, asked = false }

---@return boolean
function popup.is_open()
  return list ~= nil
end

---@param x number
---@param y number
---@param w number
---@param choices Choice[]
---@param choose fun(choice: Choice)
function popup.choose(x, y, w, choices, choose)
  list = { x = x, y = y, w = math.max(w, 220), choices = choices, choose = choose }
  list.search, list.at, list.scroll = "", 1, {}
  text_field.finish()
  text_field.focus("popup")
end

---Requests a tooltip, which appears once the pointer has rested on the rectangle.
---@param x number
---@param y number
---@param w number
---@param h number
---@param words? string
function popup.tip(x, y, w, h, words)
  if words and words ~= "" and gui.hovered(x, y, w, h) and not next(gui.held) then
    tip = { text = words, since = tip.text == words and tip.since or gui.frame.time, asked = true }
  end
end

local function draw_tip()
  if tip.asked and gui.frame.time > tip.since + TIP_SECONDS then
    local lines, widest = text.wrap(tip.text, TIP_WIDTH), 0
    for _, row in ipairs(lines) do
      widest = math.max(widest, text.length(row) * text.WIDTH)
    end
    local w, h = widest + 2 * PADDING + 4, #lines * text.HEIGHT + 2 * PADDING
    local x = math.max(math.min(gui.frame.x + 12, gui.frame.width - w - 4), 0)
    local y = gui.frame.y + 22 + h < gui.frame.height and gui.frame.y + 22 or gui.frame.y - h - 8
    gui.box(x, y, w, h, colors.dim)
    gui.box(x + 1, y + 1, w - 2, h - 2, colors.sunken)
    gui.paragraph(x + PADDING + 2, y + PADDING, TIP_WIDTH, tip.text)
  end
  tip.text, tip.asked = tip.asked and tip.text or "", false
end

---Filters the choices by the search text. Prefix matches come first.
---@param choices Choice[]
---@param search string
---@return Choice[]
local function matching(choices, search)
  local leading, others = {}, {}
  for _, choice in ipairs(choices) do
    local at = choice.name:lower():find(search:lower(), 1, true)
    if at then
      table.insert(at == 1 and leading or others, choice)
    end
  end
  return table.move(others, 1, #others, #leading + 1, leading)
end

local function draw_list()
  local self = assert(list)
  local rows = math.min(#self.choices, MAX_ROWS) * ROW
  local h = text_field.HEIGHT + 3 * PADDING + rows
  local x = math.min(self.x, gui.frame.width - self.w - 4)
  local y = math.max(math.min(self.y, gui.frame.height - h - 4), 0)
  gui.box(x, y, self.w, h, colors.dim)
  gui.box(x + 1, y + 1, self.w - 2, h - 2, colors.panel)
  local left, inner = x + PADDING, self.w - 2 * PADDING
  text_field.text("popup", left, y + PADDING, inner, self.search, {
    live = true,
    hint = "Search",
    commit = function(typed)
      self.search, self.at, self.scroll.offset = typed, 1, 0
    end,
  })
  local shown = matching(self.choices, self.search)
  local step = (gui.key("down") and 1 or 0) - (gui.key("up") and 1 or 0)
  self.at = math.max(1, math.min(self.at + step, #shown))
  if step ~= 0 then
    self.scroll.offset =
      math.max(math.min(self.scroll.offset or 0, (self.at - 1) * ROW), self.at * ROW - rows)
  end
  local chosen = gui.key("return") and shown[self.at]
  widgets.scroll(self.scroll, left, y + h - PADDING - rows, inner, rows, function(top, w)
    for i, choice in ipairs(shown) do
      local row = top + (i - 1) * ROW
      if row > y - ROW and row < y + h then
        if i == self.at or gui.hovered(left, row, w, ROW) then
          gui.box(left, row, w, ROW, i == self.at and colors.chosen or colors.raised)
        end
        local indent = choice.picture and ROW or 0
        if choice.picture then
          choice.picture(left + 2, row + 1, ROW - 2)
        end
        gui.label(left + 5 + indent, row + 3, choice.name, colors.text, w - 10 - indent)
        popup.tip(left, row, w, ROW, choice.doc)
        chosen = gui.clicked(left, row, w, ROW) and choice or chosen
      end
    end
    return top + #shown * ROW
  end)
  if
    chosen
    or gui.key("escape")
    or gui.released[1] and gui.held[1] and not gui.grabbed(x, y, self.w, h) and self.seen
  then
    list = nil
    text_field.finish()
  end
  self.seen = true
  if chosen then
    self.choose(chosen)
  end
end

---Call last in a frame.
function popup.draw()
  gui.input_blocked = false
  if list then
    draw_list()
  end
  draw_tip()
end

return popup
