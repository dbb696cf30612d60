-- The screen for rebinding keys.

local pages = require "pages"
local widgets = require "widgets"

local ROWS, WIDTH = 6, 400
local page = 1

---Lists the actions that can be rebound, with numbered actions last. Menu actions are excluded, so
---that the player can always get back to this screen.
---@return string[]
local function changeable()
  local names = {}
  for name, action in pairs(defs.action) do
    local fixed = name:find("^menu_") or name == "debugger" or name == "console"
    if action.keys and action.keys[1] and not fixed then
      names[#names + 1] = name
    end
  end
  table.sort(names, function(a, b)
    local first, second = tonumber(a:match("%d+$") or 0), tonumber(b:match("%d+$") or 0)
    return first < second or first == second and a < b
  end)
  return names
end

---@param keys string[]
---@param room number
---@return string names of as many as fit
local function listed(keys, room)
  local count = #keys
  while count > 1 and draw.text_size(table.concat(keys, ", ", 1, count)) > room do
    count = count - 1
  end
  local names = table.concat(keys, ", ", 1, count):lower():gsub("return", "enter")
  return (names:gsub("%f[%w]%l", string.upper))
end

---@param menu Column
---@param name string
local function draw_row(menu, name)
  local x, y, w = menu:next()
  local keys, waiting = ui.keys(name)
  local label = name:gsub("^.*:", ""):gsub("_", " "):gsub("^%l", string.upper)
  local shown = listed(keys, w // 2 + 16)
  if widgets.button(x, y, w // 2 - 24, label) then
    ui.rebind(name)
  end
  draw.text(x + w // 2 - 16, y + 4, waiting and "Press a key, or Backspace" or shown, {
    color = waiting and widgets.colors.accent or widgets.colors.text,
  })
end

screen "core_keys" {
  doc = "Lets the player choose each action's key.",
  pauses = true,
  hides_hud = true,
  draw = function()
    widgets.shade()
    page = ui.just_opened() and 1 or page
    local names = changeable()
    local count = (#names + ROWS - 1) // ROWS
    local title = count > 1 and ("Keys, page %d of %d"):format(page, count) or "Keys"
    local menu = widgets.menu(title, ROWS + 1, WIDTH)
    for row = 1, ROWS do
      local name = names[(page - 1) * ROWS + row]
      if name then
        draw_row(menu, name)
      else
        menu:next()
      end
    end
    local turned, back = pages(menu, page, count)
    page = turned
    if back then
      ui.close("core_keys")
    end
  end,
}
