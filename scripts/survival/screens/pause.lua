-- The pause menu.

local save_error = require "save_error"
local widgets = require "core:widgets"

screen "pause_menu" {
  action = "pause",
  pauses = true,
  hides_hud = true,
  draw = function()
    widgets.shade()
    local menu, saved =
      widgets.menu("Paused on day " .. world.root.run.days + 1, 8), ui.save_status()
    if menu:button("Resume") then
      ui.close("pause_menu")
    end
    if menu:button("Field guide") then
      ui.open("guide")
    end
    if menu:button("Goals") then
      ui.open("goals")
    end
    if menu:button("Journal") then
      ui.open("journal")
    end
    if menu:button("Help") then
      ui.open("help")
    end
    if menu:button("Settings") then
      ui.open("core_settings")
    end
    if menu:button(saved and "Save and go to title" or "Go to title") then
      ui.leave()
    end
    if menu:button(saved and "Save and quit" or "Quit") then
      ui.save_and_quit()
    end
    save_error()
  end,
}
