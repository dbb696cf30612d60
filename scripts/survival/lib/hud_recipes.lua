-- The scrolling list of recipes beside the inventory.

local inventory = require "inventory"
local parts = require "hud"
local widgets = require "core:widgets"

local recipes = {}

local ROW, ROWS, BAR, colors = 24, 7, 8, widgets.colors

---The names as they are listed, how many are scrolled past, and the one that has the focus.
---@type string[], integer, string?
local order, scrolled, chosen = {}, 0, nil

function recipes.reset()
  order, scrolled, chosen = order[1] and {} or order, 0, nil
end

---@return integer
function recipes.count()
  return #order
end

---Scrolls to a row, if there is one of that number.
---@param row integer
function recipes.reveal(row)
  chosen = order[row]
  scrolled = chosen and math.max(math.min(scrolled, row - 1), row - ROWS) or scrolled
end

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

---Those that can be made come first, and then those with the most of their materials at hand.
---@param have table<string, integer>
local function sort(have)
  local ranks = {}
  for name, recipe in pairs(defs.recipe) do
    local held, needed = 0, 0
    for item, count in pairs(recipe.needs) do
      held, needed = held + math.min(have[item] or 0, count), needed + count
    end
    ranks[name] = held == needed and 1 or held / needed
  end
  order = names_in(ranks)
  table.sort(order, function(a, b)
    return ranks[a] > ranks[b] or ranks[a] == ranks[b] and a < b
  end)
end

---@param player Entity
---@param name string
---@param have table<string, integer>
---@return TipLine[]
local function describe(player, name, have)
  local recipe, lines, enough = defs.recipe[name], {}, true
  for _, item in ipairs(names_in(recipe.makes)) do
    local count = recipe.makes[item] > 1 and " ×" .. recipe.makes[item] or ""
    lines[#lines + 1] = { text = parts.title(item) .. count, color = colors.accent }
    lines[#lines + 1] = { text = defs.item[item] and defs.item[item].doc or "" }
  end
  lines[#lines + 1] = { text = recipe.doc or "", color = colors.faint }
  for _, item in ipairs(names_in(recipe.needs)) do
    local held, needed = have[item] or 0, recipe.needs[item]
    local text = ("%s %d/%d"):format(parts.title(item), held, needed)
    lines[#lines + 1] =
      { text = text, item = item, color = held < needed and parts.BAD or "#b9e26a" }
    enough = enough and held >= needed
  end
  if enough and not inventory.can_craft(player, name) then
    lines[#lines + 1] = { text = "There is no room for it.", color = parts.BAD }
  end
  return lines
end

---@param x number
---@param y number
---@param w number
---@param name string
---@param have table<string, integer>
---@param lit boolean
local function draw_row(x, y, w, name, have, lit)
  local recipe = defs.recipe[name]
  local needs, made, enough = names_in(recipe.needs), names_in(recipe.makes)[1], true
  for _, item in ipairs(needs) do
    enough = enough and (have[item] or 0) >= recipe.needs[item]
  end
  if enough then
    local image = lit and "core:button_hover.png" or "core:button.png"
    draw.image(x, y, image, { w = w, h = ROW - 1, border = 6 })
  else
    parts.plate(x, y, w, ROW - 1, lit and "#455d8e" or "#1a142870")
  end
  if made then
    parts.item(x + 4, y + 3, made, recipe.makes[made])
  end
  local title, room = parts.title(name), (w - 27 - #needs * 18) // 8
  title = #title > room and title:sub(1, math.max(room - 1, 0)) .. "." or title
  draw.text(
    x + 24,
    y + 3,
    title,
    not enough and colors.faint or lit and colors.accent or colors.text
  )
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
  scrolled = scrolled
    + (ui.pressed("next_slot") and 1 or 0)
    - (ui.pressed("previous_slot") and 1 or 0)
  if ui.held("menu_grab") and parts.pointer_in(x - 1, y, BAR + 8, h) then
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
---@param box { x: number, y: number, w: number }
---@param pointing boolean the pointer is in use, and not the keys
---@param before integer how many widgets the screen has made already
---@return integer? row the one that has the focus
---@return TipLine[]? tooltip
---@return number? x where to put it
---@return number? y
function recipes.draw(player, box, pointing, before)
  local have, w = {}, box.w - BAR
  for i = 1, player.inventory.size do
    local slot = player.inventory.slots[i]
    if slot and slot.item then
      have[slot.item] = (have[slot.item] or 0) + slot.count
    end
  end

  -- The list holds still under the pointer, so that a second click makes the same thing again.
  if not order[1] or not (pointing and parts.pointer_in(box.x, box.y, box.w, ROWS * ROW)) then
    sort(have)
    for row, name in ipairs(order) do
      if name == chosen and not pointing then
        ui.focus(before + row)
        recipes.reveal(row)
      end
    end
  end
  scroll(box.x + w, box.y)

  local focus, tip, tip_y
  for row, name in ipairs(order) do
    local y, shown = box.y + (row - scrolled - 1) * ROW, row > scrolled and row <= scrolled + ROWS
    local activated, focused = ui.widget("Craft " .. name, box.x, y, w, shown and ROW or 0)
    local lit = shown
      and (pointing and parts.pointer_in(box.x, y, w, ROW) or focused and not pointing)
    if activated and inventory.can_craft(player, name) then
      ui.command("craft", name)
    end
    if shown then
      draw_row(box.x, y, w, name, have, lit)
    end
    if lit then
      tip, tip_y = describe(player, name, have), y
    end
    focus = focused and row or focus
  end
  chosen = order[focus]
  return focus, tip, box.x + w, tip_y and tip_y + ROW - 8
end

return recipes
