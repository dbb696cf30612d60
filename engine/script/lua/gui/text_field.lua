-- Text fields. One at most has the keys, and what is typed in it counts once it is left.

local kit = require "gui.core"
local line = require "gui.line_edit"
local text = require "gui.text"

local field = {}

local colors = kit.colors

field.HEIGHT = 22

---@class FieldStyle
---@field commit? fun(typed: string) called when it is left, changed and sound
---@field check? fun(typed: string): string? gives what is wrong
---@field live? boolean it commits at every key, and leaves Enter and Escape to its dialog
---@field hint? string shown while it is empty
---@field suffix? string shown at its right, if there is room
---@field color? integer

---@class Focus
---@field id string
---@field line Line
---@field first string
---@field style FieldStyle
---@field rect number[]
---@field drawn boolean

---@type Focus?
local focus

---The field that is to have the keys when it is next drawn; true for whichever comes next.
---@type string|true|nil
local wanted

---@return string? id
function field.focused()
  return focus and focus.id
end

---@param id string
function field.focus(id)
  wanted = id
end

---Leaves the field that has the keys.
function field.finish()
  local left = focus
  focus = nil
  if left and left.line.text ~= left.first and not left.style.live and left.style.commit then
    if not (left.style.check and left.style.check(left.line.text)) then
      left.style.commit(left.line.text)
    end
  end
end

---Call before anything else can act on a click.
function field.begin()
  if
    focus and (not focus.drawn or next(kit.pressed) and not kit.over(table.unpack(focus.rect)))
  then
    field.finish()
  end
  if focus then
    focus.drawn = false
  end
end

---@param self Focus
local function take_keys(self)
  local before, style = self.line.text, self.style
  line.type(self.line)
  if style.live and style.commit and self.line.text ~= before then
    style.commit(self.line.text)
  end
  local sound = not (style.check and style.check(self.line.text))
  if kit.key("tab") and sound then
    field.finish()
    wanted = true
  elseif not style.live and kit.key("escape") then
    focus = nil
  elseif not style.live and (kit.key("return") or kit.key("keypad enter")) and sound then
    field.finish()
  end
end

---@param id string
---@param x number
---@param y number
---@param w number
---@param value string
---@param style FieldStyle
---@return string? problem with what is being typed
function field.text(id, x, y, w, value, style)
  local rect = { x, y, w, field.HEIGHT }
  local clicked = kit.pressed[1] and kit.over(x, y, w, field.HEIGHT)
  if
    (clicked or not kit.inert and (wanted == id or wanted == true))
    and not (focus and focus.id == id)
  then
    field.finish()
    focus =
      { id = id, line = line.new(value), first = value, style = style, rect = rect, drawn = true }
    focus.line.anchor, wanted, kit.held[1] = 0, nil, nil
  end
  local self = focus and focus.id == id and focus or nil
  if self then
    self.style, self.rect, self.drawn = style, rect, true
    take_keys(self)
    value = self.line.text
  end
  local problem = self and style.check and style.check(value) or nil
  local over = kit.over(x, y, w, field.HEIGHT)
  local rim = problem and colors.bad or self and colors.accent or over and colors.dim or colors.edge
  kit.box(x, y, w, field.HEIGHT, rim)
  kit.box(x + 1, y + 1, w - 2, field.HEIGHT - 2, colors.sunken)
  if style.suffix and (text.length(value) + text.length(style.suffix) + 3) * text.WIDTH < w then
    kit.label_right(x + w - 5, y + 3, style.suffix, colors.dim)
  end
  if value == "" and style.hint then
    kit.label(x + 6, y + 3, style.hint, colors.dim, w - 10)
  end
  if self then
    line.draw(self.line, x + 5, y + 3, w - 10)
  else
    kit.label(x + 5, y + 3, value, style.color, w - 10)
  end
  return problem
end

return field
