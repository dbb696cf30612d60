-- The field guide: its frame, its tabs, and which species it has open.

local charts = require "guide_charts"
local family = require "guide_family"
local fossils = require "guide_fossils"
local guide = require "guide_parts"
local notes = require "guide_notes"
local pairing = require "guide_pairing"
local parts = require "hud"
local sightings = require "sightings"
local uses = require "guide_uses"
local widgets = require "core:widgets"

local PADDING, HEADER, TAB_MARGIN, STEPPER = 10, 24, 7, 104
local TABS = { "Met", "Notes", "Uses", "Family", "Young", "Trends", "Races" }

local TITLES = {
  -- TRANSLATORS: The seven tabs of the field guide have room for 34 letters in all.
  Met = tr.context("tab", "Met"),
  Notes = tr.context("tab", "Notes"),
  Uses = tr.context("tab", "Uses"),
  Family = tr.context("tab", "Family"),
  Young = tr.context("tab", "Young"),
  Trends = tr.context("tab", "Trends"),
  Races = tr.context("tab", "Races"),
}
local PAGES = {
  Met = notes.met,
  Notes = notes.notes,
  Uses = uses,
  Family = family,
  Young = pairing,
  Trends = charts.trends,
  Races = charts.races,
  Fossils = fossils,
}

action "guide" { doc = "Opens and closes the field guide.", keys = { "g" } }

---@type Book
local book
local first_tab = 1

---The sightings of every organism met, refreshed from its entity if that is loaded.
---@param pointed? Entity counts as met
---@return table<integer, Sighting>
local function recall(pointed)
  local by_id = {}
  for _, entry in ipairs(world.query("sighting")) do
    if defs.species[entry.sighting.species or ""] then
      by_id[entry.sighting.id] = entry.sighting
    end
  end
  for _, e in ipairs(world.query("organism")) do
    local known = by_id[e.organism.id]
    if known or e == pointed then
      by_id[e.organism.id] = sightings.of(e)
      by_id[e.organism.id].tick = known and known.tick or world.tick()
    end
  end
  return by_id
end

---Opens a species, listing its sightings: the tame first, and then the most recent.
---@param species string
---@param id? integer of the organism to select
local function turn_to(species, id)
  local met = {}
  for _, one in pairs(book.by_id) do
    met[#met + 1] = one.species == species and one or nil
  end
  table.sort(met, function(a, b)
    if a.tame ~= b.tame then
      return a.tame
    end
    return a.tick > b.tick or a.tick == b.tick and a.id > b.id
  end)
  book.species, book.met, book.chosen, book.gene = species, met, 1, 1
  book.mate, book.sheet, book.trait = 1, 0, (guide.genes(species)[1] or { name = "" }).name
  guide.choose(book, id)
end

---@return string[]
local function all_species()
  local names = {}
  for name in pairs(defs.species) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

---@param player Entity
local function open(player)
  local pointed = sightings.pointed_at()
  first_tab = pointed and 2 or 1
  book = {
    x = 0,
    y = 0,
    here = player.position.x,
    page = TABS[first_tab],
    species = pointed and pointed.organism.species or all_species()[1],
    met = {},
    by_id = recall(pointed),
    chosen = 1,
    mate = 1,
    gene = 1,
    trait = "",
    sheet = 0,
    figures = {},
  }
  turn_to(book.species, pointed and pointed.organism.id)
end

---@param x number
---@param y number
local function draw_header(x, y)
  local names, lefts = all_species(), { x }
  for i, tab in ipairs(TABS) do
    lefts[i + 1] = lefts[i] + draw.text_size(TITLES[tab]) + TAB_MARGIN
  end

  -- The first widget gets the focus, so this starts from the tab that the guide opened at.
  for i = first_tab, first_tab + #TABS - 1 do
    local index = (i - 1) % #TABS + 1
    local tab, w = TABS[index], lefts[index + 1] - lefts[index]
    book.page = guide.button(tab, lefts[index], y, w, TITLES[tab], tab == book.page) and tab
      or book.page
  end
  local left = lefts[#TABS + 1]
  book.page = guide.button("Fossils", left, y, 22, "", book.page == "Fossils") and "Fossils"
    or book.page
  draw.image(left + 3, y + 1, "fossil.png")
  local step =
    guide.stepper("species", x + guide.W - STEPPER, y, STEPPER, parts.name("species", book.species))
  for i, name in ipairs(step ~= 0 and names or {}) do
    if name == book.species then
      return turn_to(names[(i + step - 1) % #names + 1])
    end
  end
end

screen "guide" {
  action = "guide",
  pauses = true,
  hides_hud = true,
  draw = function()
    local player, screen_w, screen_h = parts.player(), draw.size()
    widgets.shade()
    if not player or not all_species()[1] then
      return parts.note(screen_h // 2 - 8, tr("There is nothing to study here."))
    elseif ui.just_opened() or not book then
      open(player)
    end
    local w, h = guide.W + 2 * PADDING, guide.H + HEADER + 2 * PADDING
    local x, y = (screen_w - w) // 2, (screen_h - h) // 2
    widgets.panel(x, y, w, h)
    draw_header(x + PADDING, y + PADDING)
    book.x, book.y, book.tip = x + PADDING, y + PADDING + HEADER, nil
    PAGES[book.page](book)
    if book.tip then
      parts.tooltip(book.tip.x, book.tip.y, book.tip)
    end
  end,
}
