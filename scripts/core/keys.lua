-- The screen for rebinding keys and gamepad controls, one control scheme at a time.

local control_names = require "control_names"
local pages = require "pages"
local widgets = require "widgets"

local ROWS, WIDTH, GAP = 6, 440, 3
local page, scheme = 1, "keys"

---@return integer
local function most_players()
  local _, game = next(defs.game)
  return game and game.players or 1
end

---Menu actions are fixed, so that the player can always get back to this screen. An action of
---`core` has its full name only if the game has one of its own in its place.
---@param name string
---@param action table
---@return boolean
local function is_changeable(name, action)
  if name == "player_join" or name == "player_leave" then
    return most_players() > 1 and scheme ~= "keys"
  end
  local of_tools = name == "debugger" or name == "console"
  local fixed = of_tools or name:find("^menu_") or name:find("^core:")
  local on_keys, in_scheme = action.keys and action.keys[1], action[scheme] and action[scheme][1]
  return action.rebindable and not fixed and (on_keys or in_scheme) ~= nil
end

---Lists the actions that can be rebound, with numbered actions last.
---@return string[]
local function changeable()
  local names = {}
  for name, action in pairs(defs.action) do
    names[#names + 1] = is_changeable(name, action) and name or nil
  end
  table.sort(names, function(a, b)
    local first, second = tonumber(a:match("%d+$") or 0), tonumber(b:match("%d+$") or 0)
    return first < second or first == second and a < b
  end)
  return names
end

---@return string scheme the one after this: the gamepad, and then each further player's keys
local function next_scheme()
  if scheme == "keys" then
    return "gamepad"
  end
  local number = (tonumber(scheme:match("%d$")) or 1) + 1
  return number <= most_players() and "keys_" .. number or "keys"
end

---@param names string[]
---@param room number
---@return string names of as many as fit
local function listed(names, room)
  local count = #names
  while count > 1 and draw.text_size(table.concat(names, ", ", 1, count)) > room do
    count = count - 1
  end
  return table.concat(names, ", ", 1, count)
end

---@param menu Column
---@param name string
local function draw_row(menu, name)
  local x, y, w = menu:next()
  local label = tr.name("action", name):gsub("^%l", string.upper)
  if widgets.button(x, y, w // 2 - 24, label) then
    ui.rebind(name, scheme)
  end
  local _, waiting = ui.keys(name, scheme)
  local text = not waiting and listed(control_names.of(name, scheme), w // 2 + 16)
    or scheme == "gamepad" and tr("Press a button")
    or tr("Press a key, or Backspace")
  local color = waiting and widgets.colors.accent or widgets.colors.text
  draw.text(x + w // 2 - 16, y + 4, text, { color = color })
end

---@param menu Column
local function draw_tools(menu)
  local x, y, w = menu:next()
  local count = most_players() > 1 and 3 or 2
  local each = (w + GAP) // count
  if widgets.button(x, y, each - GAP, control_names.scheme(next_scheme())) then
    page, scheme = 1, next_scheme()
  end
  if count == 3 and widgets.button(x + each, y, each - GAP, tr("Players")) then
    ui.open("core_players")
  end
  if widgets.button(x + w - each + GAP, y, each - GAP, tr("Defaults")) then
    ui.reset_controls(scheme)
  end
end

screen "core_keys" {
  doc = "Lets the players choose each action's key or gamepad control.",
  pauses = true,
  hides_hud = true,
  full_size = true,
  draw = function()
    widgets.shade()
    if ui.just_opened() then
      page, scheme = 1, ui.scheme(ui.player()) or "keys"
    end
    local names, has_rumble = changeable(), scheme == "gamepad" and next(defs.rumble) ~= nil
    local count = (#names + (has_rumble and 1 or 0) + ROWS - 1) // ROWS
    local title = control_names.scheme(scheme)
    if count > 1 then
      title = tr("{title}, page {page} of {pages}", { title = title, page = page, pages = count })
    end
    local menu = widgets.menu(title, ROWS + 2, WIDTH)
    for index = (page - 1) * ROWS + 1, page * ROWS do
      if names[index] then
        draw_row(menu, names[index])
      elseif has_rumble and index == #names + 1 then
        ui.setting("rumble", menu:slider(tr("Rumble"), ui.setting("rumble")))
      else
        menu:next()
      end
    end
    draw_tools(menu)
    local turned, back = pages(menu, page, count)
    page = turned
    if back then
      ui.close("core_keys")
    end
  end,
}
