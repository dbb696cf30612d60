-- What the pages of the field guide share: tabs, steppers, portraits and the list of genes.

local parts = require "hud"
local sightings = require "sightings"
local widgets = require "core:widgets"

---A page is W by H, and a ROW of text is closer than the font's 16.
local guide = { W = 448, H = 218, ROW = 14, WELL = "#151833", RULE = "#93b2cc30" }

local colors, ROW, GENE_ROWS = widgets.colors, guide.ROW, 14

---The derived genes that a breeder is after, which are listed first; and the ranges of their bars.
local PRIZED = { riding_speed = { 4, 16 }, fruit_quality = { 0, 100 } }

---The state of the open field guide.
---@class Book: FossilPage
---@field x number of the page, on the screen
---@field y number
---@field here number the player's x
---@field page string
---@field species string
---@field met Sighting[] of that species, the latest first
---@field by_id table<integer, Sighting> of every species
---@field chosen integer in `met`
---@field mate integer in `met`: the second parent of the forecast
---@field gene integer
---@field trait string the gene that the family tree shows
---@field sheet integer of the uses, from 0
---@field forecast? Forecast the latest
---@field figures table<integer, table[]> by id, to save making them each frame
---@field tip? { x: number, y: number, [integer]: TipLine }

---@class GeneRow
---@field name string
---@field group string
---@field min? number none for most derived ones
---@field max? number

---@param text string
---@param w number
---@return string
function guide.fit(text, w)
  return parts.shorten(text, w, ".")
end

---@param number integer
---@param all integer
---@return string text such as "2 of 5"
function guide.place_in(number, all)
  return tr("{number} of {all}", { number = number, all = all })
end

---Formats a number compactly, usually in four characters.
---@param number number
---@return string
function guide.figures(number)
  local size = math.abs(number)
  local plain = size >= 9.95 or number % 1 == 0
  if size >= 9999.5 then
    return size < 999500 and ("%.0fk"):format(number / 1e3) or ("%.0fM"):format(number / 1e6)
  end
  return (plain and "%.0f" or size < 1 and "%.2f" or "%.1f"):format(number)
end

---Formats a gene's value. A tenth of a tile a second is worth a breeder's notice.
---@param gene string
---@param value number
---@return string
function guide.gene_value(gene, value)
  return gene == "riding_speed" and ("%.1f"):format(value)
    or guide.figures(gene == "fruit_quality" and value // 1 or value)
end

---@param x number
---@param y number
---@param text string
---@param color? string
function guide.right(x, y, text, color)
  draw.text(x, y, text, { color = color or colors.text, align = "right" })
end

---@param book Book
---@param text string
function guide.blank(book, text)
  local style = { color = colors.faint, align = "center" }
  draw.text(book.x + guide.W // 2, book.y + guide.H // 2 - 16, text, style)
end

---A button 18 high.
---@param label string
---@param x number
---@param y number
---@param w number
---@param text? string in place of the label
---@param down? boolean
---@return boolean clicked
---@return boolean focused
function guide.button(label, x, y, w, text, down)
  local clicked, focused, held = ui.widget(label, x, y, w, 18)
  local image = (held or down) and "core:button_down.png" or focused and "core:button_hover.png"
  draw.image(x, y, image or "core:button.png", { w = w, h = 18, border = 6 })
  local color = (focused or down) and colors.accent or colors.text
  draw.text(x + w // 2, y + 1, text or label, { color = color, align = "center" })
  if clicked then
    sound.play("widget_click")
  end
  return clicked, focused
end

---Text between two arrows, which are the widgets "Previous THING" and "Next THING".
---@param thing string
---@param x number
---@param y number
---@param w number
---@param text string
---@return integer step -1, 0 or 1
function guide.stepper(thing, x, y, w, text)
  local back = guide.button("Previous " .. thing, x, y, 18, "<")
  local on = guide.button("Next " .. thing, x + w - 18, y, 18, ">")
  draw.text(x + w // 2, y + 1, guide.fit(text, w - 40), { color = colors.text, align = "center" })
  return (on and 1 or 0) - (back and 1 or 0)
end

---Draws the stepper that turns from one organism to the next, as the wheel does.
---@param book Book
function guide.one_stepper(book)
  local text = guide.place_in(book.chosen, #book.met)
  local step = guide.stepper("one", book.x, book.y + guide.H - 18, 160, text) + parts.wheel()
  book.chosen = (book.chosen + step - 1) % #book.met + 1
end

---@param book Book
---@param id? integer of an organism of the open species
function guide.choose(book, id)
  for i, one in ipairs(book.met) do
    book.chosen = one.id == id and i or book.chosen
  end
end

---@param book Book
function guide.none_met(book)
  guide.blank(book, tr("You have met none of these yet.\nWalk near one, and it is noted here."))
end

---@param x number
---@param y number
---@param color string
function guide.chip(x, y, color)
  parts.plate(x, y + 4, 8, 8, color)
end

---@param looks table
---@param x number
---@param y number
---@param w number
---@param h number
local function draw_sprite(looks, x, y, w, h)
  local animation = defs.animation[looks.animation or ""]
  local image, frames = animation and animation.image or looks.image, animation and animation.frames
  local known, wide, high = pcall(draw.image_size, image)
  wide, high = known and wide // (frames or 1) or 16, known and high or 16
  local room = math.min(w / wide, h / high, 3)
  local scale = room >= 1 and room // 1 or 1 / math.ceil(1 / room)
  x, y = x + (w - wide * scale) // 2, y + (h - high * scale) // 2
  if known then
    local frame = animation and math.floor(ui.time() * animation.fps) + 1
    draw.image(x, y, image, { scale = scale, frames = frames, frame = frame, color = looks.color })
  elseif defs.tile[looks.tile or ""] then
    draw.tile(x, y, looks.tile, wide * scale)
  else
    parts.plate(x, y, wide * scale, high * scale, looks.color or colors.faint)
  end
end

---Draws "?" on an error, as a mod may have removed the genes or art since the sighting.
---@param book Book
---@param one Sighting
---@param x number
---@param y number
---@param style FigureStyle with a box
function guide.portrait(book, one, x, y, style)
  local drawn = pcall(function()
    book.figures[one.id] = book.figures[one.id] or sightings.figure(one)
    if book.figures[one.id] then
      draw.figure(x, y, book.figures[one.id], style)
    else
      draw_sprite(one.looks, x, y, style.w or 16, style.h or 16)
    end
  end)
  if not drawn then
    draw.text(x + style.w // 2 - 4, y + style.h // 2 - 8, "?", colors.faint)
  end
end

---@param species string
---@return GeneRow[]
function guide.genes(species)
  local genome, rows = defs.genome[defs.species[species].genome], {}
  local budget = genome.budget
  for _, name in ipairs(budget and budget.genes or {}) do
    rows[#rows + 1] = { name = name, group = "budget", min = budget.min, max = budget.max }
  end
  for name, trait in pairs(genome.traits or {}) do
    rows[#rows + 1] = { name = name, group = "trait", min = trait.min, max = trait.max }
  end
  for name in pairs(genome.derived or {}) do
    local range = PRIZED[name] or {}
    local row = { name = name, group = "derived", min = range[1], max = range[2] }
    table.insert(rows, PRIZED[name] and 1 or #rows + 1, row)
  end
  return rows
end

---Draws the names on the sheet that has `book.gene`, each a widget, and a stepper under them.
---@param book Book
---@param x number
---@param w number
---@param rest fun(gene: GeneRow, y: number, focused: boolean) draws what follows a name
---@return GeneRow? clicked
function guide.gene_list(book, x, w, rest)
  local genes, clicked = guide.genes(book.species), nil
  local sheet, sheets = (book.gene - 1) // GENE_ROWS, math.ceil(#genes / GENE_ROWS)
  local first, last = sheet * GENE_ROWS + 1, math.min((sheet + 1) * GENE_ROWS, #genes)
  local text = tr("Genes {first}-{last} of {all}", { first = first, last = last, all = #genes })
  local step = sheets > 1 and guide.stepper("genes", x, book.y + guide.H - 18, w, text) or 0
  for i = first, last do
    local y, title = book.y + (i - first) * ROW, parts.name("gene", genes[i].name)
    local activated, focused = ui.widget(title, x, y, w, ROW)
    if focused or activated then
      book.gene, clicked = i, activated and genes[i] or clicked
    end
    if i == book.gene then
      parts.plate(x, y, w, ROW, focused and "#93b2cc40" or "#93b2cc20")
    end
    draw.text(x + 2, y - 1, guide.fit(title, 152), focused and colors.accent or colors.text)
    rest(genes[i], y, focused)
  end
  book.gene = step ~= 0 and (sheet + step) % sheets * GENE_ROWS + 1 or book.gene
  return clicked
end

return guide
