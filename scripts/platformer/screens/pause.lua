-- The pause menu.

local widgets = require "core:widgets"

screen "pause_menu" {
  action = "pause",
  pauses = true,
  hides_hud = true,
  draw = function()
    widgets.shade()
    local menu = widgets.menu("Paused", 5)
    if menu:button("Resume") then
      ui.close("pause_menu")
    end
    if menu:button("Restart level") then
      ui.command("level")
      ui.close("pause_menu")
    end
    if menu:button("Levels") then
      ui.open("level_menu")
    end
    if menu:button("Settings") then
      ui.open("core_settings")
    end
    if menu:button("Quit") then
      ui.quit()
    end
  end,
}
