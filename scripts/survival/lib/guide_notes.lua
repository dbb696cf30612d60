-- The field guide's pages about individuals: a grid of all the organisms met, and one in detail.

local guide = require "guide_parts"
local orchard = require "orchard"
local parts = require "hud"
local sightings = require "sightings"
local widgets = require "core:widgets"

local pages = {}

local colors, ROW = widgets.colors, guide.ROW
local COLUMNS, CELL_W, CELL_H = 10, 45, 40
local LEFT, PORTRAIT, BAR = 160, 80, 84

---A gene's local mean covers organisms whose homes are within this many tiles of the one shown.
local LOCAL = 200

local REGARDS =
  { { "friend", tr.mark("Likes") }, { "enemy", tr.mark("Fights") }, { "food", tr.mark("Hunts") } }
local GROUPS = {
  budget = tr.mark("Gained at another's cost."),
  trait = tr.mark("Varies freely."),
  derived = tr.mark("Follows from other genes."),
}

---@param book Book
function pages.met(book)
  if not book.met[1] then
    return guide.none_met(book)
  end
  for i = 1, COLUMNS * 5 do
    local x, y = book.x + (i - 1) % COLUMNS * CELL_W, book.y + (i - 1) // COLUMNS * CELL_H
    local one, focused = book.met[i], false
    if one then
      local clicked
      clicked, focused = ui.widget(sightings.name(one.id), x, y, CELL_W - 2, CELL_H - 2)
      book.chosen = (clicked or focused) and i or book.chosen
      book.page = clicked and "Notes" or book.page
    end
    parts.plate(x, y, CELL_W - 2, CELL_H - 2, focused and colors.accent or guide.WELL)
    if one then
      parts.plate(x + 1, y + 1, CELL_W - 4, CELL_H - 4, i == book.chosen and "#4a6a9c" or "#34497a")
      guide.portrait(book, one, x + 1, y + 1, { w = CELL_W - 4, h = CELL_H - 4 })
      if one.tame or one.hostile then
        parts.plate(x + 2, y + 2, 4, 4, (select(2, sightings.temper(one))))
      end
    end
  end
  local one, y = book.met[book.chosen], book.y + guide.H - 16
  local race, temper, color = sightings.race(one.species, one.race), sightings.temper(one)
  local text =
    tr("{race}, generation {number}", { race = guide.fit(race, 120), number = one.generation })
  draw.text(book.x, y, sightings.name(one.id), colors.accent)
  draw.text(book.x + 72, y, text, colors.text)
  guide.right(book.x + guide.W, y, temper, color)
end

---@param book Book
---@param id integer
---@param x number
---@param y number
local function draw_parent(book, id, x, y)
  local name = sightings.name(id)
  if not book.by_id[id] then
    return draw.text(x, y, name, colors.faint)
  end
  local w = draw.text_size(name)
  local clicked, focused = ui.widget(name, x, y + 1, w, ROW)
  local color = focused and colors.accent or "#76bfee"
  draw.text(x, y, name, color)
  draw.rect(x, y + 13, w, 1, color)
  if clicked then
    guide.choose(book, id)
  end
end

---A chip for each race, and their names at the pointer or the focus.
---@param book Book
---@param one Sighting
---@param y number
local function draw_relations(book, one, y)
  for row, regard in ipairs(REGARDS) do
    local top, names, chips = y + (row - 1) * ROW, {}, {}
    for race, relation in ipairs(one.relations) do
      if relation == regard[1] then
        names[#names + 1], chips[#chips + 1] = sightings.race(one.species, race)
      end
    end
    for _, prey in ipairs(regard[1] == "food" and defs.species[one.species].hunts or {}) do
      names[#names + 1], chips[#chips + 1] = parts.name("species", prey), colors.faint
    end
    local _, focused = ui.widget(regard[2], book.x, top + 1, LEFT, ROW)
    draw.text(book.x, top, tr(regard[2]), focused and colors.accent or colors.faint)
    for i, color in ipairs(chips) do
      guide.chip(book.x + 56 + (i - 1) * math.min(10, (LEFT - 58) // #chips), top, color)
    end
    if #names <= 1 then
      draw.text(book.x + 56 + #names * 12, top, names[1] or tr("none"), colors.text)
    elseif focused then
      book.tip = { x = book.x + LEFT - 8, y = top - 12, { text = table.concat(names, ", ") } }
    end
  end
end

---@param book Book
---@param one Sighting
local function draw_identity(book, one)
  local x, y = book.x, book.y
  local rooted = defs.species[one.species].moves == "rooted"
  local race, race_color = sightings.race(one.species, one.race)

  -- A plant has no relations to show, and is taller.
  local high = PORTRAIT + (rooted and 3 * ROW + 4 or 0)
  parts.plate(x, y, LEFT, high, guide.WELL)
  parts.plate(x + 1, y + 1, LEFT - 2, high - 2, "#4a6a9c")
  draw.rect(x + 1, y + high - 12, LEFT - 2, 10, "#3d5888")
  local style = { w = LEFT - 4, h = high - 4, scale = 3, time = ui.time() }
  guide.portrait(book, one, x + 2, y + 2, style)
  y = y + high + 2
  draw.text(x, y, sightings.name(one.id), colors.accent)
  guide.right(x + LEFT, y, sightings.temper(one))
  guide.chip(x, y + ROW, race_color)
  draw.text(x + 12, y + ROW, guide.fit(race, LEFT - 12), colors.text)
  if one.genes.fruit_quality then
    local grade = orchard.grade(one.genes)
    local text = ("%s %d"):format(tr(grade.title), one.genes.fruit_quality // 1)
    guide.right(x + LEFT, y + ROW, text, grade.color)
  end
  draw.text(x, y + 2 * ROW, tr("Generation {number}", { number = one.generation }), colors.text)
  local lineage = one.parent ~= 0 and tr("Child of")
    or one.generation > 0 and tr("Sown")
    or tr("A founder")
  draw.text(x, y + 3 * ROW, lineage, colors.faint)
  if one.parent ~= 0 then
    draw_parent(book, one.parent, x + 72, y + 3 * ROW)
  end
  if one.mate ~= 0 then
    guide.right(x + 64, y + 4 * ROW, tr("and"), colors.faint)
    draw_parent(book, one.mate, x + 72, y + 4 * ROW)
  end
  if not rooted then
    draw_relations(book, one, y + 5 * ROW + 3)
  end
end

---Draws a gene's bar. The part above the local mean is green, and any shortfall is red.
---@param x number
---@param y number
---@param gene GeneRow
---@param value number
---@param mean number
local function draw_bar(x, y, gene, value, mean)
  local low = gene.min or math.min(0, 1.5 * value, 1.5 * mean)
  local span = (gene.max or math.max(0, 1.5 * value, 1.5 * mean)) - low
  local function along(number)
    return span > 0 and math.floor(BAR * math.max(0, math.min((number - low) / span, 1))) or 0
  end
  local own, usual = along(value), along(mean)
  parts.plate(x - 1, y + 3, BAR + 2, 8, guide.WELL)
  draw.rect(x, y + 4, own, 6, "#5f8fd0")
  if gene.group == "budget" then
    draw.rect(x + usual, y + 4, own - usual, 6, parts.GOOD)
    draw.rect(x + own, y + 4, usual - own, 6, "#a8404860")
  end
  draw.rect(x, y + 4, own, 1, "#ffffff50")
  draw.rect(x + usual, y + 2, 1, 10, colors.text)
end

---@param book Book
---@param one Sighting
---@return table<string, number>
local function local_means(book, one)
  for _, x in ipairs({ one.x, book.here }) do
    local census = life.census(one.species, x, LOCAL)
    if census and census.population > 0 then
      return census.genes
    end
  end
  return {}
end

---@param book Book
function pages.notes(book)
  local one = book.met[book.chosen]
  if not one then
    return guide.none_met(book)
  end
  local means, x, w = local_means(book, one), book.x + LEFT + 8, guide.W - LEFT - 8
  local clicked = guide.gene_list(book, x, w, function(gene, y, focused)
    local value, mean = one.genes[gene.name], means[gene.name]
    if value then
      draw_bar(x + 159, y, gene, value, mean or value)
      guide.right(x + w - 1, y - 1, guide.gene_value(gene.name, value))
    end
    if focused and mean then
      book.tip = {
        x = x - 10,
        y = book.y + guide.H + 4,
        { text = tr("Local mean: {value}", { value = guide.gene_value(gene.name, mean) }) },
        { text = tr(GROUPS[gene.group]), color = colors.faint },
      }
    end
  end)
  book.page = clicked and "Trends" or book.page
  guide.one_stepper(book)

  -- Drawn last: its links come and go, which would shift the focus of any widgets after them.
  draw_identity(book, one)
end

return pages
