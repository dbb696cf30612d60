-- The settings screen: volumes, full screen, keys, and the way to the settings that packs define.

local widgets = require "widgets"

screen "core_settings" {
  doc = "The player's settings, for any game to open.",
  pauses = true,
  hides_hud = true,
  draw = function()
    widgets.shade()
    local has_more = setting.list()[1] ~= nil
    local menu = widgets.menu("Settings", has_more and 6 or 5, 208)
    ui.setting("music_volume", menu:slider("Music", ui.setting("music_volume")))
    ui.setting("sound_volume", menu:slider("Sounds", ui.setting("sound_volume")))
    ui.setting("fullscreen", menu:checkbox("Full screen", ui.setting("fullscreen")))
    if menu:button("Keys") then
      ui.open("core_keys")
    end
    if has_more and menu:button("More settings") then
      ui.open("core_more_settings")
    end
    if menu:button("Back") then
      ui.close("core_settings")
    end
  end,
}
