-- Names of controls for a player to read: local control_names = require "core:control_names"

local control_names = {}

local GAMEPAD = {
  left_shoulder = "LB",
  right_shoulder = "RB",
  left_trigger = "LT",
  right_trigger = "RT",
  left_stick_click = "L3",
  right_stick_click = "R3",
  dpad_up = tr.mark("D-pad up"),
  dpad_down = tr.mark("D-pad down"),
  dpad_left = tr.mark("D-pad left"),
  dpad_right = tr.mark("D-pad right"),
  stick_up = tr.mark("Stick up"),
  stick_down = tr.mark("Stick down"),
  stick_left = tr.mark("Stick left"),
  stick_right = tr.mark("Stick right"),
  right_stick_up = tr.mark("Right stick up"),
  right_stick_down = tr.mark("Right stick down"),
  right_stick_left = tr.mark("Right stick left"),
  right_stick_right = tr.mark("Right stick right"),
}

---The controls that work an action in a scheme, such as { "W", "Up" } or { "A" }.
---@param action string
---@param scheme? string as `ui.scheme` gives it; "keys" if left out
---@return string[]
function control_names.of(action, scheme)
  local names = ui.keys(action, scheme)
  for i, name in ipairs(names) do
    names[i] = scheme == "gamepad" and GAMEPAD[name] and tr(GAMEPAD[name])
      or tr.context("key", (name:lower():gsub("return", "enter"):gsub("%f[%w]%l", string.upper)))
  end
  return names
end

---@param scheme string
---@return string
function control_names.scheme(scheme)
  local number = tonumber(scheme:match("%d$"))
  return number and tr("Keys {number}", { number = number })
    or scheme == "gamepad" and tr("Gamepad")
    or tr("Keys")
end

return control_names
