-- One row of the screen of a pack's settings: a check box, a slider or a selector.

local widgets = require "widgets"

local setting_row = {}

local colors = widgets.colors
local CONTROL_WIDTH, NUMBER_WIDTH, MARGIN = 184, 64, 8

---The slider that the pointer is dragging. Its value is stored only when it is let go, since each
---change to a world takes a tick.
---@type { name: string, value: number }?
local drag

---@class RowState
---@field activated boolean
---@field held boolean
---@field direction integer -1, 0 or 1, from the keys

---The value that is some steps above the minimum, without the error of adding fractions.
---@param info SettingInfo
---@param steps number
---@return number
local function at_step(info, steps)
  local scale = 10 ^ (6 - math.floor(math.log(info.step, 10)))
  local exact = info.min + steps * info.step
  local value = info.type == "integer" and exact or (exact * scale + 0.5) // 1 / scale
  return math.max(info.min, math.min(value, info.max))
end

---Each draws a control that ends at `right`, and gives the setting's new value.
---@type table<string, fun(info: SettingInfo, state: RowState, right: number, y: number): any>
local controls = {}

function controls.boolean(info, state, right, y)
  draw.image(right - 14, y + 4, "field.png", { w = 16, h = 16, border = 6 })
  if info.value then
    draw.image(right - 11, y + 7, "check.png")
  end
  return info.value ~= (state.activated or state.direction ~= 0)
end

function controls.enum(info, state, right, y)
  local left, step = right - CONTROL_WIDTH, state.direction
  local label = tr.capitalize((tr(info.value):gsub("_", " ")))
  local style = { color = colors.text, shadow = colors.ink, align = "center" }
  draw.text(
    left + CONTROL_WIDTH // 2,
    widgets.text_top(y),
    draw.text_fit(label, CONTROL_WIDTH - 24),
    style
  )
  draw.text(left, widgets.text_top(y), "<", colors.accent)
  draw.text(right - 8, widgets.text_top(y), ">", colors.accent)
  if state.activated then
    step = state.held and math.abs(ui.pointer() - left - 4) < 20 and -1 or 1
  end
  for i, value in ipairs(info.values) do
    if value == info.value then
      return info.values[(i + step - 1) % #info.values + 1]
    end
  end
end

function controls.number(info, state, right, y)
  local left, length = right - CONTROL_WIDTH + 4, CONTROL_WIDTH - NUMBER_WIDTH - 12
  local value, range = info.value, info.max - info.min
  local steps, dragged = (value - info.min) / info.step, drag and drag.name == info.name and drag
  if state.held and (dragged or math.abs(ui.pointer() - left - length / 2) < length / 2 + 8) then
    local fraction = (ui.pointer() - left) / length
    local nearest = at_step(info, (fraction * range / info.step + 0.5) // 1)
    drag = { name = info.name, value = fraction >= 1 and info.max or nearest }
    dragged = drag
  elseif dragged then
    value, drag = dragged.value, nil
  elseif state.direction ~= 0 then
    value = at_step(info, state.direction > 0 and (steps + 1e-6) // 1 + 1 or (steps - 1e-6) // 1)
  end
  local shown = dragged and dragged.value or value
  local filled = length * (shown - info.min) // range
  draw.rect(left, y + 10, length, 4, colors.ink)
  draw.rect(left, y + 11, filled, 2, colors.accent)
  draw.image(left + filled - 4, y + 5, "knob.png")
  local style = { color = colors.text, shadow = colors.ink, align = "right" }
  draw.text(right, widgets.text_top(y), ("%.7g"):format(shown), style)
  return value
end

controls.integer = controls.number

---Draws the row, and changes the setting as the player asks.
---@param menu Column
---@param info SettingInfo
---@return string? description if the row has the focus. It starts with the label if that was cut.
function setting_row.draw(menu, info)
  local x, y, w = menu:next()
  local room = w - 3 * MARGIN - (info.type == "boolean" and 16 or CONTROL_WIDTH)
  local title = tr(info.label)
  local fits = draw.text_size(title) <= room
  local label = fits and title or draw.text_fit(title, room - 16) .. ".."
  local activated, focused, held = widgets.row(x, y, w, label)
  local direction = focused and (ui.pressed("menu_right") and 1 or ui.pressed("menu_left") and -1)
  local state = { activated = activated, held = held, direction = direction or 0 }
  local value = controls[info.type](info, state, x + w - MARGIN, y)
  if value ~= info.value then
    setting.set(info.name, value)
    if direction then
      sound.play("widget_focus")
    end
  end
  local doc = fits and tr(info.doc) or title .. ". " .. tr(info.doc)
  local is_in_save = info.scope == "world" and ui.save_status()
  return focused and (is_in_save and tr("For this save only.") .. " " .. doc or doc) or nil
end

---Forgets a drag that was under way when its screen closed.
function setting_row.cancel_drag()
  drag = nil
end

return setting_row
