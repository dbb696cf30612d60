-- The field guide's page of fossils: each is a race that died out, drawn from its last genes.

local Bones = require "bones"
local guide = require "guide_parts"
local parts = require "hud"
local sightings = require "sightings"
local widgets = require "core:widgets"

local colors, ROW = widgets.colors, guide.ROW
local SLAB_W, SLAB_H, SHELF = 104, 62, 4

local FATES = {
  age = tr.mark("The last one died of old age."),
  hunger = tr.mark("The last one starved."),
  fight = tr.mark("The last one fell in a fight."),
  hunt = tr.mark("The last one was hunted down and eaten."),
  supplanted = tr.mark("The last one was crowded out."),
  harm = tr.mark("The last one was killed, and by no wild thing."),
}

---The state of the page: a Book has these fields too.
---@class FossilPage
---@field x number
---@field y number
---@field fossil? integer the one that is shown, counted from the latest find
---@field skeletons? table<integer, table[]> parts, to save making them each frame

---A mod may have removed the species or its genes since the find, which leaves the slab bare.
---@param page FossilPage
---@param found table[]
---@param index integer
---@param x number
---@param y number
---@param scale integer
local function draw_slab(page, found, index, x, y, scale)
  local line = found[#found + 1 - index]
  page.skeletons = page.skeletons or {}
  if not page.skeletons[index] then
    local bones = Bones.new()
    pcall(function()
      defs.species[line.species].skeleton(line.genes, bones)
    end)
    page.skeletons[index] = bones:parts()
  end
  draw.image(x, y, "fossil_slab.png", { scale = scale })
  for _, part in ipairs(page.skeletons[index]) do
    local left, top = x + (SLAB_W // 2 + part.x) * scale, y + (SLAB_H // 2 - part.y) * scale
    draw.rect(left, top, part.w * scale, scale, part.color)
  end
end

---@param line table
---@param x number
---@param y number
local function draw_story(line, x, y)
  local name, color = parts.name("species", line.species), colors.accent
  if defs.species[line.species] then
    name, color = sightings.race(line.species, line.race)
  end
  draw.text(x, y, tr("The {race}", { race = name }), color)
  guide.right(x + guide.W - 2 * SLAB_W - 10, y, parts.name("species", line.species), colors.faint)
  local day, across = math.floor(line.day), math.floor(math.abs(line.x))
  local way = line.x < 0 and tr("west") or tr("east")
  local story = {
    day < 0 and tr.plural(
      "Died out {count} day before you came.",
      "Died out {count} days before you came.",
      -day
    ) or tr("Died out on day {day}.", { day = day + 1 }),
    line.peak < 2 and tr("It never had two alive at once.")
      or tr("Once {peak} strong, it ended in generation {generations}.", line),
    tr(FATES[line.cause] or "")
      .. " "
      .. tr("It lived {tiles} tiles {way}.", { tiles = across, way = way }),
  }
  y = y + ROW + 4
  for i, sentence in ipairs(story) do
    for _, text in ipairs(parts.wrap(sentence, 28)) do
      draw.text(x, y, text, i == 1 and colors.accent or colors.text)
      y = y + ROW
    end
    y = y + 3
  end
end

---@param page FossilPage
return function(page)
  local player = parts.player()
  local found = player and player.palaeontologist and player.palaeontologist.found or {}
  if not found[1] then
    local text = tr(
      "You have found no fossils yet. They lie in the\nrock, and show the races that have died out."
    )
    return guide.blank(page --[[@as Book]], text)
  end
  local chosen = math.min(page.fossil or 1, #found)
  draw_slab(page, found, chosen, page.x, page.y, 2)
  draw_story(found[#found + 1 - chosen], page.x + 2 * SLAB_W + 10, page.y)
  local first, y = (chosen - 1) // SHELF * SHELF, page.y + 2 * SLAB_H + 8
  for index = first + 1, math.min(first + SHELF, #found) do
    local x = page.x + (index - first - 1) * (SLAB_W + 10)
    local clicked, focused = ui.widget("Fossil " .. index, x, y, SLAB_W, SLAB_H)
    if focused or index == chosen then
      parts.plate(x - 1, y - 1, SLAB_W + 2, SLAB_H + 2, index == chosen and "#4a6a9c" or "#34497a")
    end
    draw_slab(page, found, index, x, y, 1)
    page.fossil = clicked and index or page.fossil
  end
  local text = guide.place_in(chosen, #found)
  local step = guide.stepper("fossil", page.x, page.y + guide.H - 18, 160, text) + parts.wheel()
  page.fossil = step ~= 0 and (chosen + step - 1) % #found + 1 or page.fossil
end
