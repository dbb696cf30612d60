local widgets = require "core:widgets"

screen "pause_menu" {
  action = "pause",
  pauses = true,
  draw = function()
    widgets.shade()
    local menu = widgets.menu("Paused", 3)
    if menu:button("Resume") then
      ui.close("pause_menu")
    end
    if menu:button("Settings") then
      ui.open("core_settings")
    end
    if menu:button("Quit") then
      ui.quit()
    end
  end,
}
