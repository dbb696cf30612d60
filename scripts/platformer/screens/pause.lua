-- The pause menu.

local widgets = require "core:widgets"

screen "pause_menu" {
  action = "pause",
  pauses = true,
  hides_hud = true,
  draw = function()
    widgets.shade()
    local menu = widgets.menu(tr("Paused"), 5)
    if menu:button(tr("Resume")) then
      ui.close("pause_menu")
    end
    if menu:button(tr("Restart level")) then
      ui.command("level")
      ui.close("pause_menu")
    end
    if menu:button(tr("Levels")) then
      ui.open("level_menu")
    end
    if menu:button(tr("Settings")) then
      ui.open("core_settings")
    end
    if menu:button(tr("Quit")) then
      ui.quit()
    end
  end,
}
