-- The journal: the letters and carvings that the player has read, and the places that they found.

local guide = require "guide_parts"
local parts = require "hud"
local places = require "places"
local widgets = require "core:widgets"

local W, H, PADDING, LETTERS, LINE = 400, 222, 10, 46, 15
local PLACES_A_PAGE = 11
local PAPER, PAPER_EDGE, INK, RED_INK = "#f2dcae", "#c28e58", "#4c3038", "#a02c40"

action "journal" { doc = "Opens and closes the journal.", keys = { "n" } }

---The page that is open. Those of the places come after the writings.
local chosen = 1

---@param page table
---@param x number
---@param y number
---@param from { x: number, y: number }
local function draw_writing(page, x, y, from)
  draw.text(
    x + W // 2,
    y + 6,
    guide.fit(tr(page.title), W - 32),
    { color = RED_INK, align = "center" }
  )
  for i, line in ipairs(parts.wrap(tr(page.text), LETTERS)) do
    if i <= 9 then
      draw.text(x + 16, y + 14 + i * LINE, line, INK)
    end
  end
  if page.place then
    local way = ("%s: %s"):format(places.title(page.place.name), places.bearing(from, page.place))
    draw.image(x + 14, y + H - 48, "seekers_compass.png")
    draw.text(x + 34, y + H - 48, guide.fit(way, W - 50), RED_INK)
  end
end

---Lists the latest first.
---@param list Place[]
---@param page integer from 1
---@param x number
---@param y number
---@param from { x: number, y: number }
local function draw_places(list, page, x, y, from)
  draw.text(x + W // 2, y + 6, tr("Places found"), { color = RED_INK, align = "center" })
  for row = 1, PLACES_A_PAGE do
    local place, top = list[#list + 1 - (page - 1) * PLACES_A_PAGE - row], y + 14 + row * LINE
    if place then
      draw.text(x + 16, top, guide.fit(places.title(place.name), 190), INK)
      guide.right(x + W - 16, top, places.bearing(from, place), INK)
    end
  end
  if not list[1] then
    draw.text(x + 16, y + 14 + LINE, tr("None yet. Others lived here before you."), INK)
  end
end

screen "journal" {
  action = "journal",
  pauses = true,
  hides_hud = true,
  draw = function()
    local record, player = world.root.discoveries or { pages = {}, places = {} }, parts.player()
    local from, screen_w, screen_h = player and player.position or { x = 0, y = 0 }, draw.size()
    local count = #record.pages + math.max(math.ceil(#record.places / PLACES_A_PAGE), 1)
    local x, y, fresh = (screen_w - W) // 2, (screen_h - H) // 2, ui.just_opened()
    chosen = (fresh or chosen > count) and 1 or chosen
    widgets.shade()
    widgets.panel(x - PADDING, y - PADDING, W + 2 * PADDING, H + 2 * PADDING)
    draw.text(
      x,
      y + 1,
      tr("Journal ({key})", { key = parts.key("journal") }),
      widgets.colors.accent
    )
    local step = guide.stepper("page", x + W - 112, y, 112, guide.place_in(chosen, count))
    chosen = (chosen - 1 + step + parts.wheel()) % count + 1
    parts.plate(x, y + 22, W, H - 22, PAPER_EDGE)
    parts.plate(x + 2, y + 23, W - 4, H - 26, PAPER)
    draw.rect(x + 60, y + 45, W - 120, 1, PAPER_EDGE)
    if record.pages[chosen] then
      draw_writing(record.pages[chosen], x, y + 22, from)
    else
      draw_places(record.places, chosen - #record.pages, x, y + 22, from)
    end
    if not fresh and ui.pressed("use_item") then
      ui.close("journal")
    end
  end,
}
