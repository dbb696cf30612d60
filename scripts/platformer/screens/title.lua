-- The title screen.

local best_times = require "best_times"
local levels = require "levels"
local widgets = require "core:widgets"

local MENU_WIDTH = 128

screen "title" {
  pauses = true,
  hides_hud = true,
  closable = false,
  music = "title",
  draw = function()
    local w, h = draw.size()
    local logo_w, logo_h = draw.image_size("logo.png")
    local top = (h - 230) // 2
    draw.image((w - logo_w) // 2, top + math.floor(2.5 * math.sin(2 * ui.time())), "logo.png")

    local menu = widgets.column((w - MENU_WIDTH) // 2, top + logo_h + 14, MENU_WIDTH)
    local ahead = best_times.next_in(levels.course_from(world.name()))
    if menu:button(ahead and tr("Continue") or tr("Play")) then
      ui.close("title")
      if ahead then
        ui.command("level", ahead.name)
      else
        sound.play("start_jingle")
      end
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
    if ahead then
      local text = tr("Next: {level}", { level = tr(ahead.title) })
      widgets.label(6, h - 20, text, { color = widgets.colors.accent })
    end
    widgets.label(w - 6, h - 20, tr("Made with Loam"), { align = "right" })
  end,
}
