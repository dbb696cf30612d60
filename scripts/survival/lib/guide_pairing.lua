-- The field guide's forecast: what the young of two animals, or a plant's seeds, are likely to be.

local guide = require "guide_parts"
local heredity = require "heredity"
local husbandry = require "husbandry"
local orchard = require "orchard"
local parts = require "hud"
local sightings = require "sightings"
local widgets = require "core:widgets"

local colors, ROW = widgets.colors, guide.ROW
local LEFT, CARD, BAR, USE_W = 160, 58, 84, 54

---The colours of the first parent and the second, in their cards and on the genes' bars.
local SIDES = { "#ffd84f", "#ff9ad0" }

---@class Forecast
---@field key string the parents' ids
---@field young Genes[]
---@field spreads table<string, Spread> by gene, filled as they are shown
---@field uses { icon: string, chance: number }[]

---@param share number
---@return string
local function percent(share)
  return ("%.0f%%"):format(100 * share)
end

---@param book Book
---@param first Sighting
---@param second? Sighting none for a plant
---@return Forecast
local function forecast_of(book, first, second)
  local key = first.id .. " " .. (second and second.id or "")
  if not book.forecast or book.forecast.key ~= key then
    local young = second and heredity.young(book.species, first --[[@as any]], second --[[@as any]])
      or heredity.seeds(first.genes)
    book.forecast = { key = key, young = young, spreads = {}, uses = {} }
    for i, use in ipairs(husbandry.uses(young[1])) do
      local chance = heredity.chance(young, function(genes)
        return husbandry.lack(use, genes) == nil
      end)
      book.forecast.uses[i] = { icon = use.icon, chance = chance }
    end
  end
  return book.forecast
end

---@param forecast Forecast
---@param gene string
---@return Spread? spread nil for a derived gene
local function spread_of(forecast, gene)
  if forecast.young[1][gene] and not forecast.spreads[gene] then
    forecast.spreads[gene] = heredity.spread(forecast.young, gene)
  end
  return forecast.spreads[gene]
end

---@param book Book
---@param one Sighting
---@param side integer
---@return integer step
local function draw_parent(book, one, side)
  local x, y = book.x, book.y + (side - 1) * CARD
  parts.plate(x, y, LEFT, CARD - 21, SIDES[side])
  parts.plate(x + 1, y + 1, LEFT - 2, CARD - 23, "#4a6a9c")
  guide.portrait(book, one, x + 2, y + 2, { w = 48, h = CARD - 25 })
  local gene = guide.genes(book.species)[book.gene].name
  local value = one.genes[gene] and guide.gene_value(gene, one.genes[gene])
  guide.right(x + LEFT - 5, y + 3, sightings.temper(one))
  guide.right(x + LEFT - 5, y + 3 + ROW, value or "", SIDES[side])
  local thing = side == 1 and "one" or "mate"
  return guide.stepper(thing, x, y + CARD - 20, LEFT, sightings.name(one.id))
end

---Draws the likely range of the young, with a mark for each parent.
---@param x number
---@param y number
---@param gene GeneRow
---@param spread Spread
---@param parents Sighting[]
local function draw_bar(x, y, gene, spread, parents)
  local function along(value)
    local span = gene.max - gene.min
    return span > 0 and math.floor((BAR - 1) * (value - gene.min) / span) or 0
  end
  parts.plate(x - 1, y + 3, BAR + 2, 8, guide.WELL)
  draw.rect(x + along(spread.low), y + 4, along(spread.high) - along(spread.low) + 1, 6, "#5f8fd0")
  for side, parent in ipairs(parents) do
    local value = math.max(gene.min, math.min(parent.genes[gene.name] or spread.mean, gene.max))
    draw.rect(x + along(value), y + 1 + (side - 1) * 6, 2, 6, SIDES[side])
  end
end

---@param book Book
---@param forecast Forecast
---@param gene string
---@param parents Sighting[]
---@param y number
local function draw_odds(book, forecast, gene, parents, y)
  local spread, best = spread_of(forecast, gene), -math.huge
  draw.text(book.x, y, guide.fit(parts.name("gene", gene), LEFT), colors.accent)
  if not spread then
    return draw.text(book.x, y + ROW, tr("Follows other genes"), colors.faint)
  end
  for _, parent in ipairs(parents) do
    best = math.max(best, parent.genes[gene] or spread.mean)
  end
  local better = heredity.chance(forecast.young, function(genes)
    return genes[gene] > best
  end)
  local low, high = guide.gene_value(gene, spread.low), guide.gene_value(gene, spread.high)
  local range = tr("{low} to {high}", { low = low, high = high })
  draw.text(book.x, y + ROW, tr("Likely"), colors.faint)
  guide.right(book.x + LEFT, y + ROW, range)
  draw.text(book.x, y + 2 * ROW, parents[2] and tr("Beats both") or tr("Beats it"), colors.faint)
  guide.right(book.x + LEFT, y + 2 * ROW, percent(better))
end

---Chooses the best mate for the gene, among the tame animals that are near the player.
---@param book Book
---@param gene string
local function choose_best_mate(book, gene)
  local first, near, mates = book.met[book.chosen], {}, {}
  for _, e in ipairs(world.query("errand", "organism")) do
    near[e.organism.id] = e.organism.tame
  end
  for _, one in ipairs(book.met) do
    mates[#mates + 1] = one ~= first and near[one.id] and one or nil
  end
  local best = mates[
    heredity.best_mate(book.species, first --[[@as any]], mates, gene) or 0
  ]
  for i, one in ipairs(book.met) do
    book.mate = one == best and i or book.mate
  end
end

---@param book Book
---@param forecast Forecast
---@param gene string
local function draw_best_button(book, forecast, gene)
  local x, y = book.x + 52, book.y + CARD + 9
  local clicked, focused = guide.button(tr("Best"), x, y, 44)
  if clicked and forecast.young[1][gene] and book.met[book.chosen].genes[gene] then
    choose_best_mate(book, gene)
  end
  if focused then
    local text = tr(
      "Finds the tame mate nearby whose young gain the most {gene}. Close kin gain little.",
      { gene = tr.name("gene", gene) }
    )
    book.tip = { x = book.x + LEFT - 4, y = y - 20, { text = text } }
  end
end

---@param book Book
local function draw_seeds(book)
  local one = book.met[book.chosen]
  if not one.genes.fruit_quality then
    return guide.blank(book, tr("Each of these has only one parent."))
  end
  local forecast, x = forecast_of(book, one), book.x + LEFT + 16
  parts.plate(book.x, book.y, LEFT, 140, guide.WELL)
  parts.plate(book.x + 1, book.y + 1, LEFT - 2, 138, "#4a6a9c")
  guide.portrait(book, one, book.x + 2, book.y + 2, { w = LEFT - 4, h = 136, scale = 3 })
  draw_odds(book, forecast, "fruit_quality", { one }, book.y + 148)
  local name, quality = sightings.name(one.id), one.genes.fruit_quality // 1
  local heading = tr("Seeds of {name}, quality {quality}", { name = name, quality = quality })
  draw.text(x, book.y, heading, colors.accent)
  for i, grade in ipairs(orchard.GRADES) do
    local y = book.y + 8 + i * 20
    local chance = heredity.chance(forecast.young, function(genes)
      return orchard.grade(genes) == grade
    end)
    draw.text(x, y, tr(grade.title), grade.color)
    parts.plate(x + 55, y + 4, 162, 8, guide.WELL)
    draw.rect(x + 56, y + 5, math.ceil(160 * chance), 6, grade.color)
    guide.right(book.x + guide.W, y, percent(chance))
  end
  local text = tr(
    "A plant has one parent. Pick its fruit last, plant several, and point at the "
      .. "seedlings to find the best. Then do the same with that one."
  )
  draw.text(x, book.y + 104, table.concat(parts.wrap(text, 33), "\n"), colors.faint)
  guide.one_stepper(book)
end

---@param book Book
return function(book)
  local count, species = #book.met, defs.species[book.species]
  if count == 0 then
    return guide.none_met(book)
  elseif species.moves == "rooted" then
    return draw_seeds(book)
  elseif (defs.assemblage[species.assemblage or ""] or {}).colonist then
    return guide.blank(book, tr("Only a queen breeds, with no mate.\nHer young are like her."))
  elseif count == 1 then
    return guide.blank(book, tr("Meet a second one, to see\nwhat their young would be like."))
  end
  book.mate = book.mate == book.chosen and book.mate % count + 1 or book.mate
  local parents = { book.met[book.chosen], book.met[book.mate] }
  local forecast = forecast_of(book, parents[1], parents[2])
  local x, w = book.x + LEFT + 8, guide.W - LEFT - 8
  guide.gene_list(book, x, w, function(gene, y)
    local spread = spread_of(forecast, gene.name)
    if spread then
      draw_bar(x + 159, y, gene, spread, parents)
      guide.right(x + w - 1, y - 1, guide.gene_value(gene.name, spread.mean))
    end
  end)
  local first, second = draw_parent(book, parents[1], 1), draw_parent(book, parents[2], 2)
  local gene = guide.genes(book.species)[book.gene].name
  draw_odds(book, forecast, gene, parents, book.y + 2 * CARD)
  draw_best_button(book, forecast, gene)
  if forecast.uses[1] then
    draw.text(book.x, book.y + 2 * CARD + 3 * ROW + 6, tr("Young fit for"), colors.accent)
  end
  for i = 1, math.min(#forecast.uses, 6) do
    local left, top = book.x + (i - 1) % 3 * USE_W, book.y + guide.H - 36 + (i - 1) // 3 * 18
    draw.image(left, top, forecast.uses[i].icon)
    draw.text(left + 18, top, percent(forecast.uses[i].chance), colors.text)
  end
  book.chosen = (book.chosen + first + parts.wheel() - 1) % count + 1
  book.mate = (book.mate + second - 1) % count + 1
  book.mate = book.mate == book.chosen and (book.mate + second - 1) % count + 1 or book.mate
end
