-- The field guide's family tree: an organism's grandparents, parents and children, with one gene.

local guide = require "guide_parts"
local parts = require "hud"
local sightings = require "sightings"
local widgets = require "core:widgets"

local colors, ROW = widgets.colors, guide.ROW
local COLUMN, CARD_W, CARD_H, PORTRAIT, MOST_CHILDREN = 115, 103, 34, 34, 5
local HEADINGS = { tr("Grandparents"), tr("Parents"), "", tr("Children") }

---The tree lies between the headings and the steppers.
local TOP, HEIGHT, LINE = 16, 180, "#6080a8"

---@param book Book
---@param id integer
---@param column integer from 1
---@param middle number down from the top of the tree
local function draw_card(book, id, column, middle)
  local x, y = book.x + (column - 1) * COLUMN, book.y + TOP + (middle - CARD_H / 2) // 1
  local one, name, own = book.by_id[id], sightings.name(id), book.met[book.chosen]
  local clicked, focused = false, false
  if one and one ~= own then
    clicked, focused = ui.widget(name, x, y, CARD_W, CARD_H)
  end
  parts.plate(x, y, CARD_W, CARD_H, (focused or one == own) and colors.accent or guide.WELL)
  parts.plate(x + 1, y + 1, CARD_W - 2, CARD_H - 2, one and "#34497a" or "#222a52")
  draw.text(x + PORTRAIT + 3, y + 2, name, one and colors.text or colors.faint)
  if not one then
    draw.text(x + PORTRAIT // 2 - 3, y + 9, "?", colors.faint)
    return draw.text(x + PORTRAIT + 3, y + 2 + ROW, tr("Not met"), colors.faint)
  end
  guide.portrait(book, one, x + 1, y + 1, { w = PORTRAIT, h = CARD_H - 2 })
  local value, mine = one.genes[book.trait], own.genes[book.trait]
  if value and mine then
    local color = value > mine and parts.GOOD or value < mine and parts.BAD or colors.accent
    draw.text(x + PORTRAIT + 3, y + 2 + ROW, guide.gene_value(book.trait, value), color)
  end
  if clicked then
    guide.choose(book, id)
  end
end

---Draws a line from a card in `column` to one in the next.
---@param book Book
---@param column integer
---@param from number the middle of the left card
---@param to number the middle of the right card
local function draw_link(book, column, from, to)
  local x, y = book.x + (column - 1) * COLUMN + CARD_W, book.y + TOP
  local half = (COLUMN - CARD_W) // 2
  draw.rect(x, y + from // 1, half, 1, LINE)
  draw.rect(x + half, y + math.min(from, to) // 1, 1, math.abs(from // 1 - to // 1) + 1, LINE)
  draw.rect(x + half, y + to // 1, half, 1, LINE)
end

---Draws an organism's parents in `column`, and theirs to the left.
---@param book Book
---@param one? Sighting
---@param column integer
---@param middle number of the organism's own card
local function draw_ancestors(book, one, column, middle)
  if not one or column == 0 then
    return
  end
  local apart = one.mate ~= 0 and HEIGHT * column / 8 or 0
  for side, id in ipairs({ one.parent, one.mate }) do
    if id ~= 0 then
      local at = middle + (side == 1 and -apart or apart)
      draw_link(book, column, at, middle)
      draw_card(book, id, column, at)
      draw_ancestors(book, book.by_id[id], column - 1, at)
    end
  end
end

---@param book Book
---@param one Sighting
---@return Sighting[] children those with the most of the gene first
local function children_of(book, one)
  local children = {}
  for _, other in ipairs(book.met) do
    children[#children + 1] = (other.parent == one.id or other.mate == one.id) and other or nil
  end
  table.sort(children, function(a, b)
    return (a.genes[book.trait] or 0) > (b.genes[book.trait] or 0)
  end)
  return children
end

---@param book Book
local function draw_gene_stepper(book)
  local genes, x = guide.genes(book.species), book.x + guide.W - 200
  local step = guide.stepper("gene", x, book.y + guide.H - 18, 200, parts.name("gene", book.trait))
  for i, gene in ipairs(step ~= 0 and genes or {}) do
    if gene.name == book.trait then
      book.trait = genes[(i + step - 1) % #genes + 1].name
      return
    end
  end
end

---@param book Book
return function(book)
  if not book.met[1] then
    return guide.none_met(book)
  end
  guide.one_stepper(book)
  draw_gene_stepper(book)
  local one, middle = book.met[book.chosen], HEIGHT / 2
  local children, style = children_of(book, one), { color = colors.faint, align = "center" }
  local shown = math.min(#children, MOST_CHILDREN)
  for column, heading in ipairs(HEADINGS) do
    heading = column == 3 and tr("Generation {number}", { number = one.generation })
      or column == 4 and shown < #children and tr(
        "Best {shown} of {all}",
        { shown = shown, all = #children }
      )
      or heading
    draw.text(book.x + (column - 1) * COLUMN + CARD_W // 2, book.y - 1, heading, style)
  end
  local y = book.y + TOP + middle - 8
  if one.parent == 0 then
    draw.text(
      book.x + COLUMN + CARD_W // 2,
      y,
      one.generation > 0 and tr("Sown") or tr("A founder"),
      style
    )
  end
  if shown == 0 then
    draw.text(book.x + 3 * COLUMN + CARD_W // 2, y, tr("None met"), style)
  end
  draw_card(book, one.id, 3, middle)
  draw_ancestors(book, one, 2, middle)
  for i = 1, shown do
    local at = middle + (i - (shown + 1) / 2) * HEIGHT / MOST_CHILDREN
    draw_link(book, 3, middle, at)
    draw_card(book, children[i].id, 4, at)
  end
end
