-- The level select screen.

local best_times = require "best_times"
local levels = require "levels"
local pages = require "core:pages"
local widgets = require "core:widgets"

local ROWS, WIDTH = 6, 320

-- A screen may remember things between frames: it is no part of the simulation.
local page, first_row = 1, 1

---@param all Level[]
---@return integer page
---@return integer row
local function place_of_current(all)
  for i, level in ipairs(all) do
    if level.name == world.name() then
      return (i - 1) // ROWS + 1, (i - 1) % ROWS + 1
    end
  end
  return 1, 1
end

---A level that has been won has a tick, and its best time.
---@param level Level
---@param x number
---@param y number
---@param w number
---@return boolean chosen
local function draw_row(level, x, y, w)
  local title = tr(level.title)
  local chosen, best = widgets.button(x, y, w, title), best_times.best(level.name)
  if best then
    local time = best_times.clock(best)
    draw.image(x + 8, y + 7, "core:check.png")
    if draw.text_size(title) + 2 * draw.text_size(time) + 24 <= w then
      draw.text(x + w - 8, y + 4, time, { color = widgets.colors.faint, align = "right" })
    end
  end
  return chosen
end

screen "level_menu" {
  pauses = true,
  hides_hud = true,
  draw = function()
    local all = levels.all()
    local count = math.max((#all + ROWS - 1) // ROWS, 1)
    if ui.just_opened() then
      page, first_row = place_of_current(all)
    end
    page = math.min(page, count)
    widgets.shade()
    local title = count > 1 and tr("Levels, page {page} of {pages}", { page = page, pages = count })
      or tr("Levels")
    local menu = widgets.menu(title, ROWS + 1, WIDTH)
    local places = {}
    for row = 1, ROWS do
      places[row] = { menu:next() }
    end
    -- The focus starts on the widget that is drawn first.
    for i = 0, ROWS - 1 do
      local row = (first_row - 1 + i) % ROWS + 1
      local level = all[(page - 1) * ROWS + row]
      if level and draw_row(level, table.unpack(places[row])) then
        ui.command("level", level.name)
        for _, name in ipairs({ "level_menu", "pause_menu", "title" }) do
          ui.close(name)
        end
      end
    end
    local turned, back = pages(menu, page, count)
    page = turned
    if back then
      ui.close("level_menu")
    end
  end,
}
