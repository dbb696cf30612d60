-- Drawing helpers that the HUD and the panels share: items, slots, counts, notes and tooltips.

local inventory = require "inventory"
local related = require "related"
local widgets = require "core:widgets"

local parts = { SLOT = 24, GOOD = "#8fd860", BAD = "#ff8669", SHADE = "#1a1428c0" }

---@return Entity?
function parts.player()
  return world.query("controller", "health", "inventory", "position")[1]
end

---@param text string
---@return string
function parts.capital(text)
  return tr.capitalize(text)
end

---@param name string such as "wood_pick", or "tools:wood_pick" if two packs define it
---@return string title such as "Wood pick"
function parts.title(name)
  return parts.capital((name:gsub("^.*:", ""):gsub("_", " ")))
end

---A definition's name as a title, in the player's language.
---@param kind string
---@param name string
---@return string
function parts.name(kind, name)
  return tr.capitalize(tr.name(kind, name))
end

---What to press for an action, as the player has set it.
---@param action string
---@return string
function parts.key(action)
  local keys = defs.action[action] and ui.keys(action) or {}
  for _, name in ipairs(keys) do
    if utf8.len(name) == 1 then
      return name:upper()
    end
  end
  return tr.context("key", parts.capital(((keys[1] or "none"):lower():gsub("^left ", ""))))
end

---@param text string in which "{action}" stands for its key
---@param pack? string that wrote it
---@return string
function parts.with_keys(text, pack)
  return (
    tr(text):gsub("{([%w_:.-]+)}", function(action)
      return parts.key(related("action", action, pack) or action)
    end)
  )
end

---@return integer turn 1 if the wheel has been turned down, and -1 if up
function parts.wheel()
  return (ui.pressed("next_slot") and 1 or 0) - (ui.pressed("previous_slot") and 1 or 0)
end

---Breaks between words, or within one that is too long.
---@param text string
---@param columns integer the most in a line. A column is 8 wide, and a Chinese letter takes two
---@return string[]
function parts.wrap(text, columns)
  local lines, width = {}, 8 * math.max(columns, 2)
  for word in text:gmatch("[^%s\0]+") do
    local joined = lines[1] and lines[#lines] .. " " .. word
    if joined and draw.text_size(joined) <= width then
      lines[#lines] = joined
    else
      local rest = word
      while rest ~= "" do
        lines[#lines + 1] = draw.text_fit(rest, width)
        rest = rest:sub(#lines[#lines] + 1)
      end
    end
  end
  return lines
end

---Cuts text that is too wide, and ends it with a mark.
---@param text string
---@param width number
---@param mark string
---@return string
function parts.shorten(text, width, mark)
  local fits = draw.text_size(text) <= width
  return fits and text or draw.text_fit(text, width - draw.text_size(mark)) .. mark
end

---@param x number
---@param y number
---@param w number
---@param h number
---@return boolean
function parts.pointer_in(x, y, w, h)
  local at_x, at_y = ui.pointer()
  return at_x >= x and at_x < x + w and at_y >= y and at_y < y + h
end

---Draws a number in small digits, 7 units high.
---@param right number
---@param y number
---@param count integer
---@param color? string
function parts.count(right, y, count, color)
  repeat
    right = right - 4
    draw.image(right - 1, y, "digits.png", { frames = 10, frame = count % 10 + 1, color = color })
    count = count // 10
  until count <= 0
end

---Draws an item's icon, 16 units square, with its count if that is more than one.
---@param x number
---@param y number
---@param name string
---@param count? integer
function parts.item(x, y, name, count)
  local item = defs.item[name]
  if item and item.icon then
    local w, h = draw.image_size(item.icon)
    local square = w == 16 and h == 16
    draw.image(
      x,
      y,
      item.icon,
      not square and { frames = math.max(w // h, 1), w = 16, h = 16 } or nil
    )
  elseif item and item.places then
    draw.tile(x + 1, y + 1, item.places, 14)
  else
    draw.text(x + 4, y, "?", widgets.colors.faint)
  end
  if count and count > 1 then
    parts.count(x + 18, y + 11, count)
  end
end

---Draws an inventory slot, 22 units square.
---@param x number
---@param y number
---@param item? string
---@param count integer
---@param lit? boolean
---@param outline? string an image to show while it is empty
function parts.slot(x, y, item, count, lit, outline)
  draw.image(x, y, lit and "slot_chosen.png" or "slot.png")
  if item then
    parts.item(x + 3, y + 3, item, count)
  elseif outline then
    draw.image(x + 3, y + 3, outline)
  end
end

---Draws a dark box with clipped corners, as a background for text.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color? string
function parts.plate(x, y, w, h, color)
  color = color or parts.SHADE
  draw.rect(x + 1, y, w - 2, 1, color)
  draw.rect(x, y + 1, w, h - 2, color)
  draw.rect(x + 1, y + h - 1, w - 2, 1, color)
end

---Text on a plate, centred on the screen.
---@param y number
---@param text string
---@param color? string
function parts.note(y, text, color)
  local middle, w, h = draw.size() // 2, draw.text_size(text)
  parts.plate(middle - w // 2 - 6, y - 1, w + 12, h + 2)
  draw.text(middle, y, text, { color = color or widgets.colors.text, align = "center" })
end

---@alias TipLine { text: string, color?: string, item?: string }

---@param name string of an item
---@return TipLine[]
function parts.describe(name)
  local missing = inventory.is_missing(name)
  return {
    { text = parts.name("item", name), color = widgets.colors.accent },
    {
      text = missing and tr("It belongs to a mod that is not loaded.")
        or tr(defs.item[name].doc or ""),
    },
  }
end

---A box beside a point, kept on the screen. Long lines wrap.
---@param x number
---@param y number
---@param lines TipLine[]
---@param leftward? boolean it goes to the left, even if there is room on the right
function parts.tooltip(x, y, lines, leftward)
  local rows, w = {}, 0
  for _, line in ipairs(lines) do
    for i, text in ipairs(parts.wrap(line.text, line.item and 24 or 27)) do
      rows[#rows + 1] = { text = text, color = line.color, item = i == 1 and line.item or nil }
      w = math.max(w, draw.text_size(text) + (line.item and 20 or 0))
    end
  end
  local h, screen_w, screen_h = #rows * 16 + 8, draw.size()
  w = w + 12
  x = math.max(not leftward and x + w + 12 <= screen_w and x + 10 or x - w - 6, 1) // 1
  y = math.max(math.min(y + 10, screen_h - h - 2), 0) // 1
  parts.plate(x - 1, y - 1, w + 2, h + 2, "#6080a8")
  parts.plate(x, y, w, h, widgets.colors.ink)
  for i, row in ipairs(rows) do
    if row.item then
      parts.item(x + 6, y + i * 16 - 12, row.item)
    end
    draw.text(
      x + (row.item and 26 or 6),
      y + i * 16 - 12,
      row.text,
      row.color or widgets.colors.text
    )
  end
end

return parts
