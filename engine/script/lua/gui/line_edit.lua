-- A line of text being typed, with a caret, a selection and the clipboard.

local gui = require "gui.core"
local paint = require "paint"
local text = require "gui.text"

local line_edit = {}

---Offsets are in bytes from the start of the text.
---@class LineEdit
---@field text string
---@field caret integer
---@field anchor integer the selection's other end
---@field shift? number the horizontal scroll, in pixels

---@param contents string
---@return LineEdit
function line_edit.new(contents)
  return { text = contents, caret = #contents, anchor = #contents }
end

---@param self LineEdit
---@param replacement string for the selection
function line_edit.replace(self, replacement)
  local low, high = math.min(self.caret, self.anchor), math.max(self.caret, self.anchor)
  self.text = self.text:sub(1, low) .. replacement .. self.text:sub(high + 1)
  self.caret, self.anchor = low + #replacement, low + #replacement
end

---For each movement key: the new caret offset, given the text before and after the caret.
---@type table<string, fun(before: string, after: string): integer>
local MOVES = {
  left = function(before)
    return (before:match("^.*()[^\128-\191]") or 1) - 1
  end,
  right = function(before, after)
    return #before + #after:match("^.?[\128-\191]*")
  end,
  ["ctrl+left"] = function(before)
    return #before - #before:reverse():match("^[^%w\128-\255]*[%w\128-\255]*")
  end,
  ["ctrl+right"] = function(before, after)
    return #before + #after:match("^[^%w\128-\255]*[%w\128-\255]*")
  end,
  home = function()
    return 0
  end,
  ["end"] = function(before, after)
    return #before + #after
  end,
}

local DELETE_KEYS = {
  backspace = "left",
  delete = "right",
  ["ctrl+backspace"] = "ctrl+left",
  ["ctrl+delete"] = "ctrl+right",
}

---@param self LineEdit
---@param key string
---@return boolean used
local function press(self, key)
  local plain, shifted = key:gsub("shift%+", "")
  local low, high = math.min(self.caret, self.anchor), math.max(self.caret, self.anchor)
  local move = MOVES[DELETE_KEYS[plain] or plain]
  local offset = move and move(self.text:sub(1, self.caret), self.text:sub(self.caret + 1))
  if DELETE_KEYS[plain] then
    self.caret = low == high and offset or self.caret
    line_edit.replace(self, "")
  elseif move then
    local collapses = shifted == 0 and low < high and (plain == "left" or plain == "right")
    self.caret = collapses and (plain == "left" and low or high) or offset
    self.anchor = shifted > 0 and self.anchor or self.caret
  elseif key == "ctrl+a" then
    self.anchor, self.caret = 0, #self.text
  elseif key == "ctrl+v" then
    line_edit.replace(self, (paint.clipboard():gsub("[\r\n]+$", ""):gsub("\r?\n", " ")))
  elseif key == "ctrl+c" or key == "ctrl+x" then
    if low < high then
      paint.clipboard(self.text:sub(low + 1, high))
    end
    if key == "ctrl+x" then
      line_edit.replace(self, "")
    end
  else
    return text.length(plain) == 1 or plain == "space" -- a text event for this key follows
  end
  return true
end

---Consumes this frame's text and editing keys.
---@param self LineEdit
function line_edit.handle_input(self)
  gui.typing = true
  repeat
    local taken = gui.take_event(function(event)
      if event.type == "text" then
        line_edit.replace(self, event.text)
      end
      return event.type == "text" or event.type == "key" and press(self, event.key)
    end)
  until not taken
end

---@param self LineEdit
---@param offset integer
---@return number
local function width_to(self, offset)
  return text.length(self.text:sub(1, offset)) * text.WIDTH
end

---Draws the text, selection and caret. The pointer can place the caret and drag a selection.
---@param self LineEdit
---@param x number
---@param y number
---@param w number
function line_edit.draw(self, x, y, w)
  if gui.grabbed(x - 4, y - 3, w + 8, text.HEIGHT + 6) then
    local column = (gui.frame.x - x + (self.shift or 0) + text.WIDTH / 2) // text.WIDTH
    local offset = #text.first(self.text, math.floor(column))
    if (gui.pressed[1] or 0) > 1 then
      self.anchor, self.caret, gui.held[1] = 0, #self.text, nil
    else
      self.anchor, self.caret = gui.pressed[1] and offset or self.anchor, offset
    end
  end
  local caret, anchor = width_to(self, self.caret), width_to(self, self.anchor)
  local most = math.max(width_to(self, #self.text) - w + 2, 0)
  self.shift = math.min(math.max(self.shift or 0, caret - w + 2), caret, most)
  -- The accents of some capitals rise above the line.
  gui.clipped(x, y - 2, w, text.HEIGHT + 2, function()
    local left = x - self.shift
    paint.rect(
      left + math.min(caret, anchor),
      y,
      math.abs(caret - anchor),
      text.HEIGHT,
      gui.colors.selection
    )
    paint.text(left, y, (self.text:gsub("%c", " ")), gui.colors.text)
    if gui.frame.time % 1 < 0.65 then
      paint.rect(left + caret, y + 1, 1, text.HEIGHT - 2, gui.colors.accent)
    end
  end)
end

return line_edit
