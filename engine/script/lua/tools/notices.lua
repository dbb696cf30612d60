-- Messages drawn over a running game: error panels and short toasts.

local gui = require "gui.core"
local paint = require "paint"
local text = require "gui.text"
local tr = require "language.tr"

local notices = {}

local colors = gui.colors
local MARGIN, PADDING, WIDEST = 10, 12, 920

---Draws an error panel at the bottom of the window.
---@param title string
---@param body string
---@param footer string
---@param share number the most of the window's height that it may take
---@return number top
function notices.problem(title, body, footer, share)
  local frame = gui.frame
  local w = math.min(frame.width - 2 * MARGIN, WIDEST)
  local lines = text.wrap(body, w - 2 * PADDING)
  local fixed = 2 * text.HEIGHT + 2 * PADDING + 12
  local shown =
    math.min(#lines, math.max(math.floor((frame.height * share - fixed) / text.HEIGHT), 1))
  local h = fixed + shown * text.HEIGHT
  local x, y = (frame.width - w) // 2, frame.height - MARGIN - h
  gui.box(x, y, w, h, colors.bad)
  gui.box(x + 1, y + 1, w - 2, h - 2, colors.back)
  gui.label(x + PADDING, y + PADDING, title, colors.bad)
  for i = 1, shown do
    local cut = i == shown and shown < #lines and shown > 1
    local row = cut
        and tr("... and {count} more lines, in the terminal", { count = #lines - i + 1 })
      or lines[i]
    gui.label(
      x + PADDING,
      y + PADDING + 6 + i * text.HEIGHT,
      row,
      cut and colors.faint or colors.text
    )
  end
  gui.label(x + PADDING, y + h - PADDING - text.HEIGHT, footer, colors.faint)
  return y
end

---Draws a short centred message above `bottom`.
---@param words string
---@param color integer
---@param bottom number
---@return number top
function notices.toast(words, color, bottom)
  words = text.fit(words, gui.frame.width - 4 * PADDING)
  local w, h = text.length(words) * text.WIDTH + 2 * PADDING, text.HEIGHT + 10
  local x, y = (gui.frame.width - w) // 2, bottom - MARGIN - h
  gui.box(x, y, w, h, colors.glass)
  paint.text(x + PADDING, y + 5, words, color)
  return y
end

return notices
