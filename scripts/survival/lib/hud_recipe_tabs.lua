-- The tabs over the list of recipes. A recipe's tab follows from the fields of what it makes, so a
-- mod's recipes need nothing more.

local parts = require "hud"
local widgets = require "core:widgets"

local SIDE = 22

---After the first, which shows everything, an item belongs to the first that takes it, or to the
---last.
---@type { title: string, icon: string, takes?: fun(item: table): any }[]
local TABS = {
  { title = tr.mark("Everything"), icon = "star.png" },
  {
    title = tr.mark("Food"),
    icon = "bread.png",
    takes = function(item)
      return item.feeds > 0 or item.heals > 0 or next(item.effects or {})
    end,
  },
  {
    title = tr.mark("Weapons and clothes"),
    icon = "sword.png",
    takes = function(item)
      local is_weapon = item.strength > 1 and item.digs <= 1 and not item.builds
      return is_weapon or item.pierces > 0 or item.on_release or item.worn == "clothing"
    end,
  },
  {
    title = tr.mark("Home and building"),
    icon = "bed.png",
    takes = function(item)
      local tile = defs.tile[item.places or ""]
      return item.spawns or tile and tile.category == "building"
    end,
  },
  {
    title = tr.mark("Tools"),
    icon = "iron_pick.png",
    takes = function(item)
      return item.stack == 1 or item.worn == "tool" or item.on_use
    end,
  },
  { title = tr.mark("Materials"), icon = "iron_bar.png" },
}

local tabs = {}

local chosen = 1

---@param recipe string
---@return integer tab
local function tab_of(recipe)
  local item = defs.item[next(defs.recipe[recipe].makes) or ""]
  for index, tab in ipairs(item and TABS or {}) do
    if tab.takes and tab.takes(item) then
      return index
    end
  end
  return #TABS
end

---@param rows RecipeRow[]
---@return RecipeRow[] rows those of the chosen tab
function tabs.filter(rows)
  local kept = {}
  for _, row in ipairs(rows) do
    kept[#kept + 1] = (chosen == 1 or tab_of(row.recipes[1]) == chosen) and row or nil
  end
  return kept
end

---Draws the tabs. Each one's widget is called by its title.
---@param sheet SlotPanel
---@param right number on the screen
---@param y number
---@return boolean changed another tab has been chosen, or the screen has just been opened
function tabs.draw(sheet, right, y)
  local before = chosen
  chosen = sheet.fresh and 1 or chosen
  for index, tab in ipairs(TABS) do
    local x = right - (#TABS - index + 1) * SIDE
    local activated, focused = ui.widget(tab.title, x, y, SIDE, SIDE)
    local lit = sheet.pointing and parts.pointer_in(x, y, SIDE, SIDE)
      or not sheet.pointing and focused
    chosen = activated and index or chosen
    if index == chosen then
      draw.image(x, y, "slot_chosen.png")
    elseif lit then
      parts.plate(x, y, SIDE, SIDE, "#455d8e")
    end
    local w, h = draw.image_size(tab.icon)
    local tint = (lit or index == chosen) and "#ffffff" or "#b0b8d0"
    draw.image(x + (SIDE - w) // 2, y + (SIDE - h) // 2, tab.icon, tint)
    if lit then
      local lines = { { text = tr(tab.title), color = widgets.colors.accent } }
      sheet.tip = { x = right - #TABS * SIDE, y = y - 11, lines = lines, leftward = true }
    end
  end
  return sheet.fresh or chosen ~= before
end

return tabs
