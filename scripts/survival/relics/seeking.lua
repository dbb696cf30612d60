-- The relics that find things while they are held: the seeker's compass and the ore lens.

local inventory = require "inventory"
local ore_lens = require "ore_lens"
local parts = require "hud"
local places = require "places"
local widgets = require "core:widgets"

local TICKS_BETWEEN_LOOKS, ARRIVED = 15, 8

---A search is slow, so the compass looks again only once the player has gone half as far as the
---place was, or at least this far.
local STALE, STALE_WITH_NO_PLACE = 40, 1000

component "seeker" {
  doc = "What the player's compass points to.",
  fields = {
    seeks = { type = "structure", doc = "With none, it seeks any place that is undiscovered." },
    place = { type = "table", doc = "The `name`, `x` and `y` of the nearest, if there is one." },
    from = { type = "number", doc = "The player's x when it looked." },
    fresh = { type = "boolean", doc = "False makes it look again." },
  },
}

---The compass seeks in turn each structure that a page of the journal leads to.
---@param e Entity
local function seek_next(e)
  local names, listed = {}, {}
  for _, page in ipairs(places.record().pages) do
    local name = page.place and page.place.name
    if name and defs.structure[name] and not listed[name] then
      names[#names + 1], listed[name] = name, #names + 1
    end
  end
  local seeks = names[(listed[e.seeker and e.seeker.seeks or ""] or 0) + 1]
  e.seeker = { fresh = false }
  e.seeker.seeks = seeks
  sound.play("trap_click", e)
end

patch.item "seekers_compass" { on_use = seek_next }

---@param e Entity
local function point_compass(e)
  e.seeker = e.seeker or {}
  local seeker, at = e.seeker, e.position
  local was = seeker.place.x and math.abs(seeker.place.x - seeker.from)
  local stale = was and math.max(was / 2, STALE) or STALE_WITH_NO_PLACE
  if not seeker.fresh or math.abs(at.x - seeker.from) > stale then
    seeker.place, seeker.from, seeker.fresh = places.nearest(at, seeker.seeks) or {}, at.x, true
  end

  -- A mod's structure may have no landmark, and the compass must not point to it for ever.
  local place = seeker.place
  if place.x and math.abs(place.x - at.x) + math.abs(place.y - at.y) < ARRIVED then
    places.discover(place, e)
  end
end

processor "point_compass" {
  run = function()
    local e = world.tick() % TICKS_BETWEEN_LOOKS == 0 and parts.player()
    if e and inventory.chosen(e) == "seekers_compass" then
      point_compass(e)
    end
  end,
}

handler "seek_further" {
  event = "discovered",
  run = function(found)
    if found.by.seeker then
      found.by.seeker.fresh = false
    end
  end,
}

---@param e Entity
local function draw_compass(e)
  local seeker, _, h = e.seeker, draw.size()
  local place = seeker.place
  if places.banner_age() or e.advice and e.advice.left > 0 then
    return -- they are shown in the same place
  elseif not place.x then
    return parts.note(h - 70, tr("The needle drifts"), widgets.colors.faint)
  end
  local dx, dy = place.x - e.position.x, place.y - e.position.y
  local frame = math.abs(dx) > math.abs(dy) and (dx > 0 and 2 or 4) or dy > 0 and 1 or 3
  local x, y = draw.to_screen(e.position.x + e.size.w / 2, e.position.y + e.size.h / 2)
  local reach = (26 + 2 * math.sin(ui.time() * 5)) / math.max(math.sqrt(dx * dx + dy * dy), 1)
  local arrow = { frames = 4, frame = frame }
  draw.image((x + dx * reach - 5) // 1, (y - dy * reach - 5) // 1, "compass_arrows.png", arrow)
  local title = seeker.seeks and places.title(seeker.seeks) or tr("Somewhere new")
  parts.note(h - 70, ("%s: %s"):format(title, places.bearing(e.position, place)))
end

---@param e Entity
local function draw_ores(e)
  for _, ore in ipairs(ore_lens.seen(e.position)) do
    local left, top = draw.to_screen(ore.x + 0.5, ore.y + 0.5)
    parts.item(left // 1 - 8, top // 1 - 8, ore.item)
  end
end

hud "seeking" {
  before = "status",
  draw = function()
    local e = parts.player()
    local held = e and inventory.chosen(e)
    if e and held == "seekers_compass" and e.seeker and e.seeker.fresh then
      draw_compass(e)
    elseif e and held == "ore_lens" then
      draw_ores(e)
    end
  end,
}
