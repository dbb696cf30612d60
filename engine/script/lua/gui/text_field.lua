-- Text fields. At most one has the keyboard focus, and its edit is committed when it loses focus.

local gui = require "gui.core"
local line_edit = require "gui.line_edit"
local text = require "gui.text"

local text_field = {}

local colors = gui.colors

text_field.HEIGHT = 22

---@class FieldStyle
---@field commit? fun(typed: string) called on losing focus, if the text changed and is valid
---@field check? fun(typed: string): string? returns an error message for invalid text
---@field live? boolean it commits at every key, and leaves Enter and Escape to its dialog
---@field hint? string shown while it is empty
---@field suffix? string shown at its right, if there is room
---@field color? integer

---@class Focus
---@field id string
---@field line LineEdit
---@field original string
---@field style FieldStyle
---@field rect number[]
---@field drawn boolean

---@type Focus?
local focus

---The id of the field to focus when it is next drawn, or true for the next field drawn.
---@type string|true|nil
local pending_focus

---@return string? id
function text_field.focused()
  return focus and focus.id
end

---@param id string
function text_field.focus(id)
  pending_focus = id
end

---Removes the focus, committing the focused field's text if it changed and is valid.
function text_field.finish()
  local left = focus
  focus = nil
  if left and left.line.text ~= left.original and not left.style.live and left.style.commit then
    if not (left.style.check and left.style.check(left.line.text)) then
      left.style.commit(left.line.text)
    end
  end
end

---Call before anything else can act on a click.
function text_field.begin()
  if
    focus and (not focus.drawn or next(gui.pressed) and not gui.hovered(table.unpack(focus.rect)))
  then
    text_field.finish()
  end
  if focus then
    focus.drawn = false
  end
end

---@param self Focus
local function handle_keys(self)
  local before, style = self.line.text, self.style
  line_edit.handle_input(self.line)
  if style.live and style.commit and self.line.text ~= before then
    style.commit(self.line.text)
  end
  local valid = not (style.check and style.check(self.line.text))
  if gui.key("tab") and valid then
    text_field.finish()
    pending_focus = true
  elseif not style.live and gui.key("escape") then
    focus = nil
  elseif not style.live and (gui.key("return") or gui.key("keypad enter")) and valid then
    text_field.finish()
  end
end

---@param id string
---@param x number
---@param y number
---@param w number
---@param value string
---@param style FieldStyle
---@return string? problem with what is being typed
function text_field.text(id, x, y, w, value, style)
  local rect = { x, y, w, text_field.HEIGHT }
  local clicked = gui.pressed[1] and gui.hovered(x, y, w, text_field.HEIGHT)
  if
    (clicked or not gui.input_blocked and (pending_focus == id or pending_focus == true))
    and not (focus and focus.id == id)
  then
    text_field.finish()
    focus = {
      id = id,
      line = line_edit.new(value),
      original = value,
      style = style,
      rect = rect,
      drawn = true,
    }
    focus.line.anchor, pending_focus, gui.held[1] = 0, nil, nil
  end
  local self = focus and focus.id == id and focus or nil
  if self then
    self.style, self.rect, self.drawn = style, rect, true
    handle_keys(self)
    value = self.line.text
  end
  local problem = self and style.check and style.check(value) or nil
  local over = gui.hovered(x, y, w, text_field.HEIGHT)
  local border = problem and colors.bad
    or self and colors.accent
    or over and colors.dim
    or colors.edge
  gui.box(x, y, w, text_field.HEIGHT, border)
  gui.box(x + 1, y + 1, w - 2, text_field.HEIGHT - 2, colors.sunken)
  if style.suffix and (text.length(value) + text.length(style.suffix) + 3) * text.WIDTH < w then
    gui.label_right(x + w - 5, y + 3, style.suffix, colors.dim)
  end
  if value == "" and style.hint then
    gui.label(x + 6, y + 3, style.hint, colors.dim, w - 10)
  end
  if self then
    line_edit.draw(self.line, x + 5, y + 3, w - 10)
  else
    gui.label(x + 5, y + 3, value, style.color, w - 10)
  end
  return problem
end

return text_field
