-- The field guide's page on what an organism is good for, and why not.

local guide = require "guide_parts"
local husbandry = require "husbandry"
local orchard = require "orchard"
local parts = require "hud"
local sightings = require "sightings"
local widgets = require "core:widgets"

local colors = widgets.colors
local ROWS, ROW_H, TITLE_W = 5, 39, 72

---@class UseRow
---@field icon? string
---@field title string
---@field verdict string
---@field fit boolean
---@field doc string

---@param one Sighting
---@return UseRow[]
local function rows_of(one)
  if defs.species[one.species].notes then
    return defs.species[one.species].notes(one)
  end
  local rows, owners, quality = {}, {}, one.genes.fruit_quality
  for name, use in pairs(defs.animal_use) do
    owners[use] = world.owner("animal_use", name)
  end
  for i, use in ipairs(husbandry.uses(one.genes)) do
    local lack = husbandry.lack(use, one.genes)
    rows[i] = {
      icon = use.icon,
      title = use.title,
      verdict = lack or use.worth and use.worth(one.genes) or tr.mark("Fit"),
      fit = not lack,
      doc = parts.with_keys(use.doc or "", owners[use]),
    }
  end
  local assemblage = defs.assemblage[defs.species[one.species].assemblage or ""]
  local fruiting = assemblage and assemblage.fruiting or {}
  for _, grade in ipairs(quality and orchard.GRADES or {}) do
    local fit, item = quality >= grade.least, grade.fine and fruiting.fine or fruiting.item
    local values = { least = grade.least, quality = quality // 1 }
    table.insert(rows, 1, {
      icon = item and defs.item[item].icon,
      title = grade.title,
      verdict = fit and tr("Quality {least} or more, has {quality}", values)
        or tr("Needs quality {least}, has {quality}", values),
      fit = fit,
      doc = tr(grade.doc) .. ".",
    })
  end
  return rows
end

---@param row UseRow
---@param x number
---@param y number
local function draw_row(row, x, y)
  parts.plate(x, y, guide.W, ROW_H - 3, row.fit and "#34497a" or "#1a142870")
  if row.icon then
    draw.image(x + 6, y + 10, row.icon, not row.fit and "#ffffff60" or nil)
  end
  local title = guide.fit(tr(row.title), TITLE_W - 8)
  draw.text(x + 28, y + 2, title, row.fit and colors.accent or colors.text)
  local verdict = guide.fit(tr(row.verdict), guide.W - TITLE_W - 32)
  draw.text(x + 28 + TITLE_W, y + 2, verdict, row.fit and parts.GOOD or parts.BAD)
  draw.text(x + 28, y + 18, guide.fit(tr(row.doc), guide.W - 32), colors.faint)
end

---@param book Book
return function(book)
  if not book.met[1] then
    return guide.none_met(book)
  end
  guide.one_stepper(book)
  local one, y = book.met[book.chosen], book.y + guide.H - 18
  local rows = rows_of(one)
  local sheets = math.ceil(#rows / ROWS)
  draw.text(book.x + 168, y + 1, sightings.name(one.id), colors.accent)
  draw.text(book.x + 240, y + 1, sightings.temper(one))
  if sheets == 0 then
    return guide.blank(book, tr("No use is known for these."))
  end
  local text = guide.place_in(book.sheet % sheets + 1, sheets)
  local step = sheets > 1 and guide.stepper("uses", book.x + guide.W - 104, y, 104, text) or 0
  book.sheet = (book.sheet + step) % sheets
  for i = 1, math.min(ROWS, #rows - book.sheet * ROWS) do
    draw_row(rows[book.sheet * ROWS + i], book.x, book.y + (i - 1) * ROW_H)
  end
end
