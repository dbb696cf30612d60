-- The core of the immediate-mode GUI that the launcher, editor and debugger use: per-frame input,
-- colours, clipping and drawing helpers. Only the held buttons and keys persist between frames.

local paint = require "paint"
local text = require "gui.text"

local gui = {}

gui.colors = {
  back = 0x16141fff,
  panel = 0x211e2eff,
  glass = 0x16141fe6,
  raised = 0x302c44ff,
  hover = 0x413b5cff,
  sunken = 0x110f19ff,
  edge = 0x3a3552ff,
  text = 0xece8f4ff,
  faint = 0xaba5c4ff,
  dim = 0x7f799bff,
  accent = 0xffc94dff,
  accent_hover = 0xffdd88ff,
  chosen = 0x4a4230ff,
  selection = 0x3f5c96ff,
  good = 0x7fd47aff,
  bad = 0xff7a6bff,
  cool = 0x76bfeeff,
}

---@class ToolEvent
---@field type "key"|"key_up"|"text"|"down"|"up"|"wheel"|"drop"
---@field key? string with its modifiers, as "ctrl+shift+z"
---@field place? string the physical key, named as on a US keyboard
---@field again? boolean true for a key repeat
---@field text? string
---@field button? integer 1 is left, 2 middle and 3 right
---@field clicks? integer
---@field amount? integer
---@field path? string of the file that was dropped on the window

---What engine/runtime/tool_layer.c gives a tool each frame.
---@class ToolFrame
---@field width integer
---@field height integer
---@field x number of the pointer
---@field y number
---@field time number
---@field events ToolEvent[]

---@type ToolFrame
gui.frame = { width = 0, height = 0, x = -1, y = -1, time = 0, events = {} }

---By mouse button: `pressed` is the click count if the button went down this frame, `released` is
---true if it came up, and `held` is where the pointer was when it went down.
gui.pressed, gui.released, gui.held = {}, {}, {}

---The keys that are down, by physical key name.
---@type table<string, boolean?>
gui.down = {}

gui.wheel = 0

---Whether a text field has consumed keyboard input this frame.
gui.typing = false

---Set while drawing widgets under a dialog, so that they ignore input.
gui.input_blocked = false

local clip = { 0, 0, 0, 0 }

---@param frame ToolFrame
function gui.begin(frame)
  for button in pairs(gui.released) do
    gui.held[button] = nil
  end
  gui.frame, gui.pressed, gui.released, gui.wheel, gui.input_blocked = frame, {}, {}, 0, false
  clip, gui.typing = { 0, 0, frame.width, frame.height }, false
  for _, event in ipairs(frame.events) do
    if event.type == "down" then
      gui.pressed[event.button], gui.held[event.button] = event.clicks, { x = frame.x, y = frame.y }
    elseif event.type == "up" then
      gui.released[event.button] = true
    elseif event.type == "wheel" then
      gui.wheel = gui.wheel + event.amount
    elseif event.place then
      gui.down[event.place] = event.type == "key" or nil
    end
  end
end

---Removes and returns the first event that passes the test, so that nothing else acts on it.
---@param test fun(event: ToolEvent): any
---@return ToolEvent?
function gui.take_event(test)
  for i, event in ipairs(gui.input_blocked and {} or gui.frame.events) do
    if test(event) then
      return table.remove(gui.frame.events, i)
    end
  end
end

---@param key string
---@return boolean
function gui.key(key)
  return gui.take_event(function(event)
    return event.type == "key" and event.key == key
  end) ~= nil
end

---@param point { x: number, y: number }?
---@param x number
---@param y number
---@param w number
---@param h number
---@return boolean
local function contains(point, x, y, w, h)
  return point ~= nil
    and not gui.input_blocked
    and point.x >= math.max(x, clip[1])
    and point.x < math.min(x + w, clip[1] + clip[3])
    and point.y >= math.max(y, clip[2])
    and point.y < math.min(y + h, clip[2] + clip[4])
end

---@param x number
---@param y number
---@param w number
---@param h number
---@return boolean
function gui.hovered(x, y, w, h)
  return contains(gui.frame, x, y, w, h)
end

---Whether the left button was pressed inside the rectangle, and is still down.
---@param x number
---@param y number
---@param w number
---@param h number
---@return boolean
function gui.grabbed(x, y, w, h)
  return contains(gui.held[1], x, y, w, h)
end

---@param x number
---@param y number
---@param w number
---@param h number
---@return boolean
function gui.clicked(x, y, w, h)
  return gui.released[1] == true and gui.grabbed(x, y, w, h) and gui.hovered(x, y, w, h)
end

---Clips drawing and pointer hit tests to a rectangle while `body` runs.
---@param x number
---@param y number
---@param w number
---@param h number
---@param body function
function gui.clipped(x, y, w, h, body)
  local outer = clip
  local left, top = math.max(x, outer[1]), math.max(y, outer[2])
  local right = math.min(x + w, outer[1] + outer[3])
  local bottom = math.min(y + h, outer[2] + outer[4])
  if right > left and bottom > top then
    clip = { left, top, right - left, bottom - top }
    paint.clip(table.unpack(clip))
    body()
    clip = outer
    paint.clip(table.unpack(clip))
  end
end

---Draws a filled rectangle with rounded corners.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color integer
function gui.box(x, y, w, h, color)
  paint.rect(x + 2, y, w - 4, 1, color)
  paint.rect(x + 1, y + 1, w - 2, 1, color)
  paint.rect(x, y + 2, w, h - 4, color)
  paint.rect(x + 1, y + h - 2, w - 2, 1, color)
  paint.rect(x + 2, y + h - 1, w - 4, 1, color)
end

---@param x number
---@param y number
---@param w number
---@param h number
---@param color integer
function gui.outline(x, y, w, h, color)
  paint.rect(x, y, w, 1, color)
  paint.rect(x, y + h - 1, w, 1, color)
  paint.rect(x, y + 1, 1, h - 2, color)
  paint.rect(x + w - 1, y + 1, 1, h - 2, color)
end

---@param x number
---@param y number
---@param line string
---@param color? integer
---@param width? number longer text is truncated
---@return number right
function gui.label(x, y, line, color, width)
  line = text.fit(line, width or gui.frame.width - x)
  paint.text(x, y, line, color or gui.colors.text)
  return x + text.length(line) * text.WIDTH
end

---@param right number
---@param y number
---@param line string
---@param color? integer
---@return number left
function gui.label_right(right, y, line, color)
  local left = right - text.length(line) * text.WIDTH
  gui.label(left, y, line, color)
  return left
end

---@param x number
---@param y number
---@param width number
---@param paragraphs string
---@param color? integer
---@return number bottom
function gui.paragraph(x, y, width, paragraphs, color)
  for _, line in ipairs(text.wrap(paragraphs, width)) do
    gui.label(x, y, line, color)
    y = y + text.HEIGHT
  end
  return y
end

return gui
