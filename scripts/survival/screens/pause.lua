-- The pause menu.

local save_error = require "save_error"
local widgets = require "core:widgets"

screen "pause_menu" {
  action = "pause",
  pauses = true,
  hides_hud = true,
  draw = function()
    widgets.shade()
    local title = tr("Paused on day {day}", { day = world.root.run.days + 1 })
    local menu, saved = widgets.menu(title, 8, 208), ui.save_status()
    if menu:button(tr("Resume")) then
      ui.close("pause_menu")
    end
    if menu:button(tr("Field guide")) then
      ui.open("guide")
    end
    if menu:button(tr("Goals")) then
      ui.open("goals")
    end
    if menu:button(tr("Journal")) then
      ui.open("journal")
    end
    if menu:button(tr("Help")) then
      ui.open("help")
    end
    if menu:button(tr("Settings")) then
      ui.open("core_settings")
    end
    if menu:button(saved and tr("Save and go to title") or tr("Go to title")) then
      ui.leave()
    end
    if menu:button(saved and tr("Save and quit") or tr("Quit")) then
      ui.save_and_quit()
    end
    save_error()
  end,
}
