-- The settings screen: volumes, full screen, keys, language, and the way to the packs' settings.

local widgets = require "widgets"

screen "core_settings" {
  doc = "The player's settings, for any game to open.",
  pauses = true,
  hides_hud = true,
  full_size = true,
  draw = function()
    widgets.shade()
    local has_more = setting.list()[1] ~= nil
    local menu = widgets.menu(tr("Settings"), has_more and 7 or 6, 208)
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
    if menu:button(tr("Back")) then
      ui.close("core_settings")
    end
  end,
}
