-- The field guide's pages about a whole species: how it has changed, and where its races live.

local guide = require "guide_parts"
local land = require "terrain_map"
local parts = require "hud"
local sightings = require "sightings"
local widgets = require "core:widgets"

local pages = {}

local colors, ROW = widgets.colors, guide.ROW
local LIST, AXIS, CHART_H, CHUNK, MAP_H, LEGEND_COLUMNS = 204, 36, 80, 100, 64, 4
local SHORT_SPAN = 2 -- days
local NOTHING = tr("None of these lives in this land.")

---@alias Sample { day: number, population: integer, genes: table<string, number> }

---@class Series
---@field title string
---@field color string
---@field from_zero? boolean
---@field of fun(sample: Sample): number?

---@param samples Sample[]
---@param series Series
---@return number low
---@return number high
local function extent(samples, series)
  local low, high = math.huge, -math.huge
  for _, sample in ipairs(samples) do
    local value = series.of(sample)
    low, high = math.min(low, value or low), math.max(high, value or high)
  end
  if low > high then
    return 0, 1
  end
  local margin = math.max((high - low) * 0.15, math.abs(high) * 0.02, 0.01)
  if series.from_zero then
    return 0, math.ceil(high + margin)
  end
  return low >= 0 and math.max(low - margin, 0) or low - margin, high + margin
end

---@param x number
---@param y number
---@param w integer
---@param samples Sample[] at least two, the oldest first
---@param series Series
local function draw_chart(x, y, w, samples, series)
  local low, high = extent(samples, series)
  local first, last = samples[1], samples[#samples]
  draw.text(x, y - 1, guide.fit(series.title, w - 40), series.color)
  guide.right(x + w, y - 1, series.of(last) and guide.figures(series.of(last) or 0) or "")
  x, y, w = x + AXIS, y + ROW + 2, w - AXIS
  parts.plate(x - 1, y - 1, w + 2, CHART_H + 2, guide.WELL)
  guide.right(x - 4, y - 2, guide.figures(high), colors.faint)
  guide.right(x - 4, y + CHART_H - 13, guide.figures(low), colors.faint)
  for quarter = 1, 3 do
    draw.rect(x, y + CHART_H * quarter // 4, w, 1, guide.RULE)
  end
  local index, before = 1, nil
  for column = 0, w - 1 do
    local day = first.day + (last.day - first.day) * column / (w - 1)
    while index < #samples - 1 and samples[index + 1].day < day do
      index = index + 1
    end
    local a, b = samples[index], samples[index + 1]
    local from, to, down = series.of(a), series.of(b), nil
    if from and to then
      local value = from + (to - from) * (day - a.day) / math.max(b.day - a.day, 1e-9)
      down = math.floor((high - value) / (high - low) * (CHART_H - 2))
      draw.rect(x + column, y + down, 1, CHART_H - down, series.color .. "30")
      local top = math.min(down, before or down)
      draw.rect(x + column, y + top, 1, math.max(down, before or down) - top + 2, series.color)
    end
    before = down
  end
end

---@param day number of the ecology, from 0
---@param with_time boolean
---@return string
local function moment(day, with_time)
  local minutes = math.floor(day * 1440 + 0.5)
  local time = with_time and (" %d:%02d"):format(minutes % 1440 // 60, minutes % 60) or ""
  return tr("Day {day}", { day = minutes // 1440 + 1 }) .. time
end

---@param first number day
---@param last number day
---@return string left the label at that end of a chart's axis; it has the time, over a short span
---@return string right
function pages.axis_labels(first, last)
  local is_short = last - first < SHORT_SPAN
  return moment(first, is_short), is_short and tr("Now") or moment(last, false)
end

---@param book Book
function pages.trends(book)
  local now, samples = life.census(book.species, book.here), life.history(book.species, book.here)
  if not now or not samples then
    return guide.blank(book, NOTHING)
  end
  now.day = world.root.ecology.day
  samples[#samples + 1] = now
  samples[2] = samples[2] or now
  local first = samples[1]
  guide.gene_list(book, book.x, LIST, function(gene, y)
    if first.population > 0 and now.population > 0 then
      local change = now.genes[gene.name] - first.genes[gene.name]
      local small = math.abs(change) < 0.005
      local text = small and "0" or (change > 0 and "+" or "") .. guide.figures(change)
      local color = small and colors.faint or change > 0 and parts.GOOD or parts.BAD
      guide.right(book.x + LIST - 2, y - 1, text, color)
    end
  end)
  local x, w, gene = book.x + LIST + 10, guide.W - LIST - 10, guide.genes(book.species)[book.gene]
  draw_chart(x, book.y, w, samples, {
    title = tr("Population"),
    color = "#76bfee",
    from_zero = true,
    of = function(sample)
      return sample.population
    end,
  })
  if gene then
    draw_chart(x, book.y + CHART_H + 24, w, samples, {
      title = tr("Mean {gene}", { gene = tr.name("gene", gene.name) }),
      color = colors.accent,
      of = function(sample)
        return sample.population > 0 and sample.genes[gene.name] or nil
      end,
    })
  end
  local y, from, to = book.y + guide.H - 16, pages.axis_labels(first.day, now.day)
  draw.text(x + AXIS, y, from, colors.faint)
  guide.right(x + w, y, to, colors.faint)
end

---@param book Book
---@param members integer[] by race
---@param y number
---@return integer? race the race that has the focus
local function draw_legend(book, members, y)
  local w, picked = guide.W // LEGEND_COLUMNS, nil
  for race, count in ipairs(members) do
    local name, color = sightings.race(book.species, race)
    local x, top = book.x + (race - 1) % LEGEND_COLUMNS * w, y + (race - 1) // LEGEND_COLUMNS * ROW
    local _, focused = ui.widget(name, x, top + 1, w, ROW)
    local ink = focused and colors.accent or count > 0 and colors.text or "#93b2cc80"
    guide.chip(x, top, color)
    draw.text(x + 12, top, guide.fit(name, w - 24 - 8 * #tostring(count)), ink)
    guide.right(x + w - 10, top, tostring(count), count > 0 and colors.faint or ink)
    picked = focused and race or picked
  end
  return picked
end

---@param book Book
---@param west integer
---@param chunks integer
---@return integer[][] members by chunk and race
---@return integer most in a chunk, and at least 1
local function count_by_chunk(book, west, chunks)
  local members, most = {}, 1
  for chunk = 1, chunks do
    local census = life.census(book.species, west + (chunk - 0.5) * CHUNK, CHUNK / 2 - 1e-6)
    members[chunk] = census and census.races or {}
    most = math.max(most, census and census.population or 0)
  end
  return members, most
end

---A map of the ecosystem. Under each chunk are its dominant race and its population by race.
---@param book Book
function pages.races(book)
  local census, chiefs =
    life.census(book.species, book.here), life.territory(book.species, book.here)
  if not census or not chiefs then
    return guide.blank(book, NOTHING)
  end
  local legend = book.y + guide.H - math.ceil(#census.races / LEGEND_COLUMNS) * ROW - 1
  local picked, west, east = draw_legend(book, census.races, legend), life.borders(book.here)
  local step = math.ceil((east - west) / (guide.W // 2))
  local view =
    { x = book.x, y = book.y, w = guide.W, h = MAP_H, step = step, bottom = 60, rise = 3 }
  view.left = ((west + east) // 2 // step - guide.W // 4) * step
  local function across(x)
    return book.x + math.max(0, math.min((x - view.left) * 2 // step, guide.W))
  end
  local function paint(race)
    local _, color = sightings.race(book.species, race)
    return picked and picked ~= race and color .. "30" or color
  end

  parts.plate(book.x - 1, book.y - 1, guide.W + 2, legend - book.y - 2, guide.WELL)
  if world.biome(0) then
    land.draw(view)
  end
  local members, most = count_by_chunk(book, west, #chiefs)
  local base, room = legend - 5, legend - book.y - MAP_H - 18
  for chunk, chief in ipairs(chiefs) do
    local x, below = across(west + (chunk - 1) * CHUNK), 0
    local w = across(west + chunk * CHUNK) - x
    draw.rect(x, book.y + MAP_H, w, 8, chief > 0 and paint(chief) or guide.RULE)
    for race, count in ipairs(members[chunk]) do
      local low, high = below * room // most, (below + count) * room // most
      draw.rect(x, base - high, w - 1, high - low, count > 0 and paint(race) or nil)
      below = below + count
    end
  end
  local x = across(book.here)
  draw.rect(x, book.y + 16, 1, base - book.y - 16, colors.text)
  x = math.max(book.x + 14, math.min(x, book.x + guide.W - 14))
  widgets.label(x, book.y, tr("You"), { align = "center", color = colors.accent })
end

return pages
