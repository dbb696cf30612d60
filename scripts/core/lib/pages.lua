-- Paging for a list that is too long for its menu: local pages = require "core:pages"

local widgets = require "widgets"

local GAP = 3

---Draws a last row, of tr("Back") between two buttons that turn the pages if there are several.
---@param menu Column
---@param page integer from 1
---@param count integer of the pages
---@return integer page
---@return boolean back
return function(menu, page, count)
  local x, y, w = menu:next()
  local side = count > 1 and w // 4 or 0
  local inset = side > 0 and side + GAP or 0
  local back = widgets.button(x + inset, y, w - 2 * inset, tr("Back"))
  if count > 1 then
    local previous = widgets.button(x, y, side, "<")
    local next = widgets.button(x + w - side, y, side, ">")
    page = page + (next and 1 or 0) - (previous and 1 or 0)
  end
  return (page - 1) % math.max(count, 1) + 1, back
end
