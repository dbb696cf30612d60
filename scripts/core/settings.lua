-- The settings screen: volumes, full screen, and the way to keys, language, mods and more.

local widgets = require "widgets"

screen "core_settings" {
  doc = "The player's settings, for any game to open.",
  pauses = true,
  hides_hud = true,
  full_size = true,
  draw = function()
    widgets.shade()
    local has_more = setting.list()[1] ~= nil
    local rows = 6 + (has_more and 1 or 0) + (ui.has_mod_menu() and 1 or 0)
    local menu = widgets.menu(tr("Settings"), rows, 208)
    ui.setting("music_volume", menu:slider(tr("Music"), ui.setting("music_volume")))
    ui.setting("sound_volume", menu:slider(tr("Sounds"), ui.setting("sound_volume")))
    ui.setting("fullscreen", menu:checkbox(tr("Full screen"), ui.setting("fullscreen")))
    if menu:button(tr("Keys")) then
      ui.open("core_keys")
    end
    if menu:button(tr("Language")) then
      ui.open("core_language")
    end
    if has_more and menu:button(tr("More settings")) then
      ui.open("core_more_settings")
    end
    if ui.has_mod_menu() and menu:button(tr("Mods")) then
      ui.show_mod_menu()
    end
    if menu:button(tr("Back")) then
      ui.close("core_settings")
    end
  end,
}
