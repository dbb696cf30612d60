-- A title screen and a pause menu, for any game that asks for them.

local widgets = require "widgets"

local WIDTH, ROW_HEIGHT, GAP = 128, 27, 6

---@param saves { name: string }[]
---@return string name one that no save has
local function unused_name(saves)
  local taken, number = {}, 1
  for _, save in ipairs(saves) do
    taken[save.name] = true
  end
  while taken[tr("Game {number}", { number = number })] do
    number = number + 1
  end
  return tr("Game {number}", { number = number })
end

---Says, along the bottom of the screen, why a save could not be made, opened or written.
local function show_save_problem()
  local _, problem = ui.save_status()
  if problem then
    local w, h = draw.size()
    local style = { width = w - 8, align = "center" }
    local _, text_h = draw.text_size(problem, style)
    draw.rect(0, h - text_h - 4, w, text_h + 4, "#5c1a2b")
    draw.text(w // 2, h - text_h - 2, problem, style)
  end
end

---Draws the game's title, so that it and the buttons under it are in the middle of the screen.
---@param buttons integer
---@return Column
local function draw_title(buttons)
  local game = select(2, next(defs.game)) or {}
  local screen_w, screen_h = draw.size()
  local text = tr(game.title or "")
  local style = { align = "center", color = widgets.colors.accent, scale = 2, width = screen_w }
  local w, h = draw.text_size(text, style)
  if game.title_image then
    w, h = draw.image_size(game.title_image)
  end
  local y = (screen_h - h - GAP - buttons * ROW_HEIGHT) // 2
  if game.title_image then
    draw.image((screen_w - w) // 2, y, game.title_image)
  else
    widgets.label(screen_w // 2, y, text, style)
  end
  return widgets.column((screen_w - WIDTH) // 2, y + h + GAP, WIDTH)
end

screen "core_title" {
  doc = "For a game's `title_screen`: continues the latest save, or starts a new one.",
  pauses = true,
  hides_hud = true,
  closable = false,
  draw = function()
    widgets.shade()
    local saves = ui.saves()
    local menu = draw_title(saves[1] and 4 or 3)
    if saves[1] and menu:button(tr("Continue")) then
      ui.open_save(saves[1].name)
    end
    if menu:button(tr("New game")) then
      ui.new_save(unused_name(saves))
    end
    if menu:button(tr("Settings")) then
      ui.open("core_settings")
    end
    if menu:button(tr("Quit")) then
      ui.quit()
    end
    show_save_problem()
  end,
}

screen "core_pause" {
  doc = 'A pause menu. Switch it on with patch.screen "core_pause" { enabled = true }.',
  enabled = false,
  action = "pause",
  pauses = true,
  draw = function()
    widgets.shade()
    local menu = widgets.menu(tr("Paused"), 3)
    if menu:button(tr("Resume")) then
      ui.close("core_pause")
    end
    if menu:button(tr("Settings")) then
      ui.open("core_settings")
    end
    local _, game = next(defs.game)
    if not (game and game.title_screen) then
      if menu:button(tr("Quit")) then
        ui.save_and_quit()
      end
    elseif menu:button(ui.save_status() and tr("Save and go to title") or tr("Go to title")) then
      ui.leave()
    end
    show_save_problem()
  end,
}
