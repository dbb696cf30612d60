-- Starting, opening, restoring and deleting saves.

local field = require "core:field"
local pages = require "core:pages"
local parts = require "hud"
local save_error = require "save_error"
local widgets = require "core:widgets"

local LETTERS, ROWS, SHOWN = 32, 5, 18
local WIDTH, NAME_WIDTH, BACKUPS_WIDTH, DELETE_WIDTH, GAP = 448, 156, 68, 60, 4
local name, seed, page, doomed = "", "", 1, ""

---@return string name one that no save has
local function unused_name()
  local taken, number = {}, 1
  for _, save in ipairs(ui.saves()) do
    taken[save.name] = true
  end
  while taken[tr("Land {number}", { number = number })] do
    number = number + 1
  end
  return tr("Land {number}", { number = number })
end

screen "new_game" {
  pauses = true,
  hides_hud = true,
  draw = function()
    if ui.just_opened() then
      name, seed = "", ""
    end
    widgets.shade()
    local menu, unused = widgets.menu(tr("New game"), 4, 320), unused_name()
    local x, y, w = menu:next()
    local new_name, named = field(x, y, w, tr("Name"), name, LETTERS, unused)
    x, y, w = menu:next()
    local new_seed, seeded =
      field(x, y, w, tr("Seed"), seed, LETTERS, tr("A number, a word, or luck"))
    name, seed = new_name, new_seed
    if menu:button(tr("Begin")) or named or seeded then
      ui.new_save(name:find("%S") and name or unused, seed:match("^%s*(.-)%s*$"))
    end
    if menu:button(tr("Back")) then
      ui.close("new_game")
    end
    save_error()
  end,
}

---@param text string
---@return string
local function shortened(text)
  return parts.shorten(text, 8 * SHOWN, "...")
end

screen "load_game" {
  pauses = true,
  hides_hud = true,
  draw = function()
    widgets.shade()
    page = ui.just_opened() and 1 or page
    local saves = ui.saves()
    local rows, count = math.min(#saves, ROWS), (#saves + ROWS - 1) // ROWS
    local title = count > 1 and tr("Load, page {page} of {pages}", { page = page, pages = count })
      or tr("Load")
    local menu = widgets.menu(saves[1] and title or tr("There are no saves yet"), rows + 1, WIDTH)
    for row = 1, rows do
      local x, y, w = menu:next()
      local save = saves[(page - 1) * ROWS + row]
      if save then
        if widgets.button(x, y, NAME_WIDTH, shortened(save.name)) then
          ui.open_save(save.name)
        end
        draw.text(x + NAME_WIDTH + 6, y + 4, save.saved, widgets.colors.faint)
        local left = x + w - DELETE_WIDTH - GAP - BACKUPS_WIDTH
        if widgets.button(left, y, BACKUPS_WIDTH, tr("Backups")) then
          ui.show_backups(save.name)
        end
        if widgets.button(x + w - DELETE_WIDTH, y, DELETE_WIDTH, tr("Delete")) then
          doomed = save.name
          ui.open("delete_game")
        end
      end
    end
    local turned, back = pages(menu, page, count)
    page = turned
    if back then
      ui.close("load_game")
    end
    save_error()
  end,
}

screen "delete_game" {
  pauses = true,
  hides_hud = true,
  draw = function()
    widgets.shade()
    local menu = widgets.menu(tr("Delete {name}?", { name = shortened(doomed) }), 2, 280)
    if menu:button(tr("Keep it")) then
      ui.close("delete_game")
    end
    if menu:button(tr("Delete it")) then
      ui.delete_save(doomed)
      ui.close("delete_game")
    end
  end,
}
