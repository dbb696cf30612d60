-- The scrolling list of recipes beside the inventory.

local inventory = require "inventory"
local parts = require "hud"
local recipe_order = require "recipe_order"
local tabs = require "hud_recipe_tabs"
local widgets = require "core:widgets"

local ROW, ROWS, BAR, colors = 24, 7, 8, widgets.colors

local recipes = { HEIGHT = ROW * ROWS }

---A Shift-click crafts this many times.
local BATCH = 10

---The rows as they are listed, how many are scrolled past, and the row that had the focus.
---@type RecipeRow[], integer, integer?
local order, scrolled, focused_row = {}, 0, nil

---Whether the scroll bar is being dragged.
local sliding = false

---@param counts table<string, integer>
---@return string[]
local function names_in(counts)
  local names = {}
  for name in pairs(counts) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

---@param player Entity
---@param row RecipeRow
---@return string recipe the first of the row's that can be made, or else its first
---@return boolean can_craft
local function best_of(player, row)
  for _, name in ipairs(row.recipes) do
    if inventory.can_craft(player, name) then
      return name, true
    end
  end
  return row.recipes[1], false
end

---@param row RecipeRow
---@param shown string the recipe to leave out
---@return string text what else the row's product can be made from
local function other_ways(row, shown)
  local ways = {}
  for _, name in ipairs(row.recipes) do
    local needs = names_in(defs.recipe[name].needs)
    for i, item in ipairs(needs) do
      needs[i] = tr.name("item", item)
    end
    ways[#ways + 1] = name ~= shown and table.concat(needs, " " .. tr("and") .. " ") or nil
  end
  return ways[1] and tr("Or from {items}.", { items = table.concat(ways, ", ") }) or ""
end

---@param player Entity
---@param row RecipeRow
---@param name string the recipe that is shown
---@param have table<string, integer>
---@return TipLine[]
local function describe(player, row, name, have)
  local recipe, lines, enough = defs.recipe[name], {}, true
  for _, item in ipairs(names_in(recipe.makes)) do
    local count = recipe.makes[item] > 1 and " ×" .. recipe.makes[item] or ""
    lines[#lines + 1] = { text = parts.name("item", item) .. count, color = colors.accent }
    lines[#lines + 1] = { text = tr(defs.item[item] and defs.item[item].doc or "") }
  end
  lines[#lines + 1] = { text = tr(recipe.doc or ""), color = colors.faint }
  for _, item in ipairs(names_in(recipe.needs)) do
    local held, needed = have[item] or 0, recipe.needs[item]
    local text = ("%s %d/%d"):format(parts.name("item", item), held, needed)
    lines[#lines + 1] =
      { text = text, item = item, color = held < needed and parts.BAD or "#b9e26a" }
    enough = enough and held >= needed
  end
  lines[#lines + 1] = { text = other_ways(row, name), color = colors.faint }
  if not inventory.has_station(player, name) then
    local text = tr("Needs a {station} nearby.", { station = tr.name("component", recipe.near) })
    lines[#lines + 1] = { text = text, color = parts.BAD }
  elseif enough and not inventory.can_craft(player, name) then
    lines[#lines + 1] = { text = tr("There is no room for it."), color = parts.BAD }
  end
  return lines
end

---@param x number
---@param y number
---@param w number
---@param name string
---@param have table<string, integer>
---@param enough boolean it can be made
---@param lit boolean
---@param starred boolean
local function draw_row(x, y, w, name, have, enough, lit, starred)
  local recipe = defs.recipe[name]
  local needs, made = names_in(recipe.needs), names_in(recipe.makes)[1]
  if enough then
    local image = lit and "core:button_hover.png" or "core:button.png"
    draw.image(x, y, image, { w = w, h = ROW - 1, border = 6 })
  else
    parts.plate(x, y, w, ROW - 1, lit and "#455d8e" or "#1a142870")
  end
  if made then
    parts.item(x + 4, y + 3, made, recipe.makes[made])
  end
  local marks = #needs + (starred and 1 or 0)
  local title = parts.shorten(parts.name("item", made or name), w - 27 - marks * 18, ".")
  draw.text(
    x + 24,
    y + 3,
    title,
    not enough and colors.faint or lit and colors.accent or colors.text
  )
  if starred then
    draw.image(x + 26 + draw.text_size(title), y + 3, "star.png")
  end
  for i, item in ipairs(needs) do
    local at, needed = x + w - 3 - (#needs - i + 1) * 18, recipe.needs[item]
    parts.item(at, y + 3, item)
    parts.count(at + 17, y + 14, needed, (have[item] or 0) < needed and parts.BAD or nil)
  end
end

---@param x number
---@param y number
local function scroll(x, y)
  local h, hidden = ROWS * ROW - 1, math.max(#order - ROWS, 0)
  scrolled = scrolled + parts.wheel()
  sliding = ui.held("menu_grab") and sliding
    or ui.pressed("menu_grab") and parts.pointer_in(x, y, BAR + 8, h)
  if sliding then
    scrolled = math.floor((select(2, ui.pointer()) - y) / h * #order - ROWS / 2 + 0.5)
  end
  scrolled = math.max(math.min(scrolled, hidden), 0)
  if hidden > 0 then
    parts.plate(x + 2, y, BAR - 2, h, colors.ink)
    parts.plate(
      x + 3,
      y + 1 + (h - 2) * scrolled // #order,
      BAR - 4,
      math.max((h - 2) * ROWS // #order, 4),
      colors.faint
    )
  end
end

---@param player Entity
---@return table<string, integer>
local function materials(player)
  local have = {}
  for i = 1, player.inventory.size do
    local item, count = inventory.at(player, i)
    if item then
      have[item] = (have[item] or 0) + count
    end
  end
  return have
end

---Draws the list, with its tabs above it. A row's widget is called "Craft NAME", by its first
---recipe.
---@param sheet SlotPanel
---@param x number on the screen
---@param y number
---@param w number
function recipes.draw(sheet, x, y, w)
  local player, have, row_w = sheet.player, materials(sheet.player), w - BAR
  local in_use = sheet.pointing and parts.pointer_in(x, y, w, recipes.HEIGHT)
    or not sheet.pointing and focused_row

  -- The list holds still while it is in use, so that a second click makes the same thing again.
  local restarts = tabs.draw(sheet, x + row_w, y - 23)
  if restarts or not in_use then
    order = tabs.filter(recipe_order(player, have))
  end
  scrolled, focused_row = restarts and 0 or scrolled, nil
  scroll(x + row_w, y)
  local first = scrolled + 1
  for row, entry in ipairs(order) do
    local top, shown = y + (row - first) * ROW, row >= first and row < first + ROWS
    local activated, focused =
      ui.widget("Craft " .. entry.recipes[1], x, top, row_w, shown and ROW or 0)
    local lit = sheet.pointing and parts.pointer_in(x, top, row_w, ROW)
      or not sheet.pointing and focused
    if activated and not sheet.carrying then
      ui.command("craft", (best_of(player, entry)), ui.held("menu_across") and BATCH or 1)
    end
    if shown then
      local name, enough = best_of(player, entry)
      draw_row(x, top, row_w, name, have, enough, lit, entry.is_step)
      if lit then
        local lines = describe(player, entry, name, have)
        sheet.tip = { x = x, y = top - 10, lines = lines, leftward = true }
      end
    end
    if focused and not sheet.pointing then
      focused_row, scrolled = row, math.max(math.min(scrolled, row - 1), row - ROWS)
    end
  end
end

return recipes
