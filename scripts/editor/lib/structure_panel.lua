-- The part of the world's settings that makes it a structure, or shows it as one.

local gui = require "gui.core"
local new_structure = require "new_structure"
local pieces = require "pieces"
local site_view = require "site_view"
local widgets = require "gui.widgets"

local structure_panel = {}

local colors = gui.colors
local BUTTON, ROW = 26, 32

---A number between two buttons. Returns the number, changed if one was clicked.
---@param cursor LayoutCursor
---@param label string
---@param value integer
---@return integer
local function stepper(cursor, label, value)
  local y, right = cursor.y, cursor.x + cursor.w
  cursor.y = y + ROW
  gui.label(cursor.x + 2, y + 5, ("%s %d"):format(label, value))
  local less = widgets.button(right - 2 * ROW - 4, y, ROW, BUTTON, "<", { disabled = value == 1 })
  local more = widgets.button(right - ROW, y, ROW, BUTTON, ">")
  return value + (more and 1 or 0) - (less and 1 or 0)
end

---@param cursor LayoutCursor
---@param words string
---@param color integer
local function paragraph(cursor, words, color)
  cursor.y = gui.paragraph(cursor.x, cursor.y, cursor.w, words, color) + 8
end

---@param cursor LayoutCursor
function structure_panel.draw(cursor)
  local role = pieces.role()
  if role then
    local what = role.is_start and "The start of %s." or "A piece of %s."
    paragraph(cursor, what:format(table.concat(role.structures, ", ")), colors.cool)
  elseif not pieces.has_land() then
    return
  end
  local label = role and "Preview in the land (P)" or "Make a structure of it"
  local style = { on = role and site_view.is_on }
  cursor.y = cursor.y + ROW
  if widgets.button(cursor.x, cursor.y - ROW, cursor.w, BUTTON, label, style) then
    site_view.is_on = role ~= nil and not site_view.is_on
    return role or new_structure.start()
  elseif role and site_view.is_on then
    local site = site_view.site
    site_view.number = stepper(cursor, "Site", site_view.number)
    site_view.seed = stepper(cursor, "Seed", site_view.seed)
    local where = site and ("It stands at %d, %d."):format(site.x, site.y)
    paragraph(cursor, where or site_view.problem or "", site and colors.faint or colors.bad)
  end
end

return structure_panel
