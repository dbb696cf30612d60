local widgets = require "core:widgets"

screen "pause_menu" {
  action = "pause",
  pauses = true,
  hides_hud = true,
  draw = function()
    widgets.shade()
    local menu = widgets.menu("Paused", 3)
    if menu:button("Resume") then
      ui.close("pause_menu")
    end
    if menu:button("Settings") then
      ui.open("core_settings")
    end
    if menu:button("Give up") then
      ui.close("pause_menu")
      ui.open("title")
    end
  end,
}
