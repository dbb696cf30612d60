-- The screen that shows who is playing, and how to join.

local control_names = require "control_names"
local widgets = require "widgets"

local WIDTH, NAME_WIDTH, BUTTON_WIDTH = 440, 104, 192

---@param most integer
---@return string
local function invitation(most)
  local free = {}
  for number = 2, most do
    free["keys_" .. number] = true
  end
  for player = 2, most do
    free[ui.scheme(player) or "gamepad"] = nil
  end
  local ways = { control_names.of("core:player_join", "gamepad")[1] }
  for scheme in pairs(free) do
    ways[#ways + 1] = control_names.of("core:player_join", scheme)[1]
  end
  return tr("To join: {controls}", { controls = table.concat(ways, ", ") })
end

---@param menu Column
---@param player integer
---@param most integer
local function draw_row(menu, player, most)
  local x, y, w = menu:next()
  local scheme, colors = ui.scheme(player), widgets.colors
  local name = tr("Player {number}", { number = player })
  draw.text(x, y + 4, name, { color = scheme and colors.text or colors.faint })
  local device = scheme and control_names.scheme(scheme) or invitation(most)
  draw.text(x + NAME_WIDTH, y + 4, device, { color = scheme and colors.accent or colors.faint })
  local label = player > 1 and scheme and tr("Remove player {number}", { number = player })
    or scheme == "gamepad" and tr("Free the gamepad")
  if label and widgets.button(x + w - BUTTON_WIDTH, y, BUTTON_WIDTH, label) then
    ui.dismiss(player)
  end
end

screen "core_players" {
  doc = "Shows who has which device, and lets players join and leave.",
  pauses = true,
  hides_hud = true,
  full_size = true,
  draw = function()
    widgets.shade()
    local _, game = next(defs.game)
    local most = game and game.players or 1
    local menu = widgets.menu(tr("Players"), most + 1, WIDTH)
    for player = 1, most do
      draw_row(menu, player, most)
    end
    if menu:button(tr("Back")) then
      ui.close("core_players")
    end
  end,
}
