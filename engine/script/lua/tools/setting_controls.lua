-- The check box, slider and selector with which the launcher edits a setting.

local gui = require "gui.core"
local paint = require "paint"
local text = require "gui.text"
local tr = require "language.tr"
local widgets = require "gui.widgets"

local setting_controls = {}

setting_controls.WIDTH, setting_controls.HEIGHT = 260, 24

local colors, HEIGHT = gui.colors, setting_controls.HEIGHT
local KNOB_WIDTH, NUMBER_WIDTH = 8, 72

---The slider that the pointer is dragging. Its value is stored only when it is let go.
---@type { setting: DumpedSetting, value: number }?
local drag

---@param values string[]
---@param wanted any
---@return integer?
local function index_of(values, wanted)
  for i, value in ipairs(values) do
    if value == wanted then
      return i
    end
  end
end

---The value that the game will use, by the rules of `setting_value` in engine/sim/setting.c.
---@param setting DumpedSetting
---@param chosen any
---@return any
local function fitted(setting, chosen)
  if setting.type == "boolean" and type(chosen) == "boolean" then
    return chosen
  elseif setting.type == "enum" and index_of(setting.values, chosen) then
    return chosen
  elseif setting.min and type(chosen) == "number" and chosen - chosen == 0 then
    chosen = math.max(setting.min, math.min(chosen, setting.max))
    return setting.type == "integer" and math.floor(chosen + 0.5) or chosen
  end
  return setting.default
end

---The value that is some steps above the minimum, without the error of adding fractions.
---@param setting DumpedSetting
---@param steps number
---@return number
local function at_step(setting, steps)
  local scale = 10 ^ (6 - math.floor(math.log(setting.step, 10)))
  local exact = setting.min + steps * setting.step
  return fitted(setting, setting.type == "integer" and exact or (exact * scale + 0.5) // 1 / scale)
end

---@param focused boolean
---@return integer direction -1, 0 or 1
local function arrow_keys(focused)
  return focused and (gui.key("right") and 1 or gui.key("left") and -1) or 0
end

---@param focused boolean
---@return boolean
local function activated(focused)
  return focused and (gui.key("space") or gui.key("return"))
end

---@type table<string, fun(setting: DumpedSetting, value: any, focused: boolean, ...: number): any>
local controls = {}

function controls.boolean(_, value, focused, x, y, w)
  widgets.checkbox(x + 4, y + 4, value)
  gui.label(x + 30, y + 4, value and tr("On") or tr("Off"), value and colors.text or colors.faint)
  if gui.clicked(x, y, w, HEIGHT) or activated(focused) or arrow_keys(focused) ~= 0 then
    return not value
  end
  return value
end

function controls.enum(setting, value, focused, x, y, w)
  local inner = w - 2 * HEIGHT - 4
  local label = text.fit(tr.capitalize((tr(value):gsub("_", " "))), inner - 8)
  local back = widgets.button(x, y, HEIGHT, HEIGHT, "<")
  local middle = widgets.button(x + HEIGHT + 2, y, inner, HEIGHT, label)
  local forward = widgets.button(x + w - HEIGHT, y, HEIGHT, HEIGHT, ">")
  local step = back and -1 or (middle or forward or activated(focused)) and 1 or arrow_keys(focused)
  return setting.values[(index_of(setting.values, value) + step - 1) % #setting.values + 1]
end

function controls.number(setting, value, focused, x, y, w)
  local length, range = w - NUMBER_WIDTH - KNOB_WIDTH, setting.max - setting.min
  local direction, held = arrow_keys(focused), gui.grabbed(x, y, length + KNOB_WIDTH, HEIGHT)
  local steps = (value - setting.min) / setting.step
  if held then
    local fraction = (gui.frame.x - x - KNOB_WIDTH / 2) / length
    local nearest = at_step(setting, (fraction * range / setting.step + 0.5) // 1)
    drag = { setting = setting, value = fraction >= 1 and setting.max or nearest }
  elseif direction ~= 0 then
    value = at_step(setting, direction > 0 and (steps + 1e-6) // 1 + 1 or (steps - 1e-6) // 1)
  end
  local shown = drag and drag.setting == setting and drag.value or value
  if drag and drag.setting == setting and gui.released[1] then
    value, drag = shown, nil
  end
  local filled = length * (shown - setting.min) // range
  paint.rect(x, y + 10, length + KNOB_WIDTH, 4, colors.edge)
  paint.rect(x, y + 10, filled, 4, colors.accent)
  local lit = held or gui.hovered(x, y, length + KNOB_WIDTH, HEIGHT)
  gui.box(x + filled, y + 3, KNOB_WIDTH, HEIGHT - 6, lit and colors.accent_hover or colors.accent)
  gui.label_right(x + w, y + 4, ("%.7g"):format(shown))
  return value
end

controls.integer = controls.number

---@param setting DumpedSetting
---@param chosen any what the player's file holds, which may be nil or may no longer fit
---@param focused boolean whether it takes the keys
---@param x number
---@param y number
---@param w number
---@return any value nil unless the player has just changed it
function setting_controls.draw(setting, chosen, focused, x, y, w)
  local before = fitted(setting, chosen)
  local after = controls[setting.type](setting, before, focused, x, y, w)
  if after ~= before then
    return after
  end
end

return setting_controls
