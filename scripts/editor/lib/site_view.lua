-- Shows a piece of a structure: its doorways, its anchor, and the generated land round a site.

local backend = require "backend"
local camera = require "camera"
local document = require "document"
local gui = require "gui.core"
local paint = require "paint"
local pieces = require "pieces"
local text = require "gui.text"
local world_writer = require "world_writer"

local colors = gui.colors
local DASH, ARROW = 8, 8

---@class FoundSite
---@field structure string
---@field x integer where the piece's cell 0, 0 is in the land
---@field y integer
---@field entrance_x number where a playtest starts
---@field entrance_y number

local site_view = {
  is_on = false,
  seed = 1,

  ---Which of the seed's sites is shown, from the nearest to the start.
  number = 1,

  ---One of these is set once a site has been looked for.
  ---@type FoundSite?, string?
  site = nil,
  problem = nil,
}

local found_for

---Generates the land again if anything has changed. Call only between strokes.
---@return FoundSite?
function site_view.update()
  local role = pieces.role()
  local stamp = ("%d %d %d"):format(document.changes, site_view.seed, site_view.number)
  if role and stamp ~= found_for then
    local request = { name = role.world, seed = site_view.seed, number = site_view.number }
    request.world = world_writer.world_file()
    local found, answer = pcall(backend, "find_site", request)
    site_view.site, site_view.problem = found and answer or nil, not found and answer or nil
    found_for = stamp
  end
  return role and site_view.site
end

---@param part { x: number, y: number, w: number, h: number }
---@return boolean drawn
function site_view.draw_land(part)
  local shown = site_view.is_on and pieces.role() ~= nil and site_view.site ~= nil
  if shown then
    backend("draw_site", { part = part, tile = camera.tile })
  end
  return shown
end

---@param x number of its middle
---@param y number
---@param words string
---@param color integer
local function tag(x, y, words, color)
  local w = text.length(words) * text.WIDTH + 8
  gui.box(x // 1 - w // 2, y // 1, w, text.HEIGHT + 2, colors.glass)
  gui.label(x // 1 - w // 2 + 4, y // 1 + 1, words, color)
end

---@param doorway Doorway
local function draw_doorway(doorway)
  local x, y, w, h = camera.to_window(doorway.opening)
  local color, way = doorway.problem and colors.bad or colors.good, doorway.way or { 0, 0 }
  paint.rect(x, y, w, h, color & 0xffffff50)
  gui.outline(x, y, w, h, color)
  for step = 1, doorway.way and ARROW or 0 do
    local out, half = 2 + 2 * step, 1.5 * (ARROW + 1 - step) // 1
    local left, top = x + w / 2 + way[1] * (w / 2 + out), y + h / 2 - way[2] * (h / 2 + out)
    local across, down = way[1] == 0 and half or 1, way[1] == 0 and 1 or half
    paint.rect(left // 1 - across, top // 1 - down, 2 * across, 2 * down, color)
  end
  if doorway.group ~= "" and camera.tile >= 16 then
    tag(x + w / 2, way[2] > 0 and y + h + 2 or y - text.HEIGHT - 4, doorway.group, color)
  end
end

---The cell that goes at the site, and the level of the ground under it.
local function draw_anchor()
  local rect, bounds = camera.rect, document.bounds
  local x, y, w, h = camera.to_window({ x = 0, y = 0, w = 1, h = 1 })
  local left, _, width = camera.to_window(bounds)
  for dash = math.max(left, rect.x), math.min(left + width, rect.x + rect.w) - DASH, 2 * DASH do
    paint.rect(dash, y + h - 1, DASH, 2, colors.accent & 0xffffffb0)
  end
  gui.outline(x - 1, y - 1, w + 2, h + 2, colors.back)
  gui.outline(x, y, w, h, colors.accent)
  tag(x + w / 2, y + h + 4, "anchor", colors.accent)
end

---@param shows_anchor boolean even if no structure starts with the document
function site_view.draw_marks(shows_anchor)
  for _, doorway in ipairs(pieces.doorways()) do
    draw_doorway(doorway)
  end
  if shows_anchor or (pieces.role() or {}).is_start then
    draw_anchor()
  end
end

return site_view
