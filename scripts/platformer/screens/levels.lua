local levels = require "levels"
local widgets = require "core:widgets"

local PAGE_SIZE = 6

-- A screen may remember things between frames: it is no part of the simulation.
local page = 0

screen "level_menu" {
  pauses = true,
  hides_hud = true,
  draw = function()
    local all = levels.all()
    local pages = (#all + PAGE_SIZE - 1) // PAGE_SIZE
    local first = page % math.max(pages, 1) * PAGE_SIZE + 1
    local last = math.min(first + PAGE_SIZE - 1, #all)
    widgets.shade()
    local menu = widgets.menu("Levels", last - first + (pages > 1 and 3 or 2), 208)
    for i = first, last do
      if menu:button(all[i].title) then
        ui.command("level", all[i].name)
        for _, name in ipairs({ "level_menu", "pause_menu", "title" }) do
          ui.close(name)
        end
      end
    end
    if pages > 1 and menu:button("More") then
      page = page + 1
    end
    if menu:button("Back") then
      ui.close("level_menu")
    end
  end,
}
