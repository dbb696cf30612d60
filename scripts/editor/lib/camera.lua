-- Which part of the world the view shows.

local document = require "document"

local camera = { x = 0.0, y = 0.0, tile = 32, rect = { x = 0, y = 0, w = 1, h = 1 } }

---The zoom levels, in pixels per tile. From 16 up they are whole multiples of the art's size.
local ZOOMS = { 0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 48, 64, 96, 128 }

---Where the world's origin is in the window. It is on a whole pixel, so that tiles show no seams.
---@return number
---@return number
local function origin()
  local rect = camera.rect
  return (rect.x + rect.w / 2 - camera.x * camera.tile) // 1,
    (rect.y + rect.h / 2 + camera.y * camera.tile) // 1
end

---@param x number
---@param y number
---@return number
---@return number
function camera.to_world(x, y)
  local left, base = origin()
  return (x - left) / camera.tile, (base - y) / camera.tile
end

---@param box { x: number, y: number, w: number, h: number } in the world
---@return number x
---@return number y
---@return number w
---@return number h
function camera.to_window(box)
  local left, base = origin()
  return left + box.x * camera.tile,
    base - (box.y + box.h) * camera.tile,
    box.w * camera.tile,
    box.h * camera.tile
end

---@param rect { x: number, y: number, w: number, h: number } in the window
---@return { x: number, y: number, w: number, h: number }
function camera.part(rect)
  local x, y = camera.to_world(rect.x, rect.y + rect.h)
  return { x = x, y = y, w = rect.w / camera.tile, h = rect.h / camera.tile }
end

---Centres the view on a point, clamped to near the map.
---@param x number
---@param y number
function camera.look_at(x, y)
  local bounds, slack = document.bounds, document.bounds.w > 0 and 64 or 1e9
  camera.x = math.max(bounds.x - slack, math.min(x, bounds.x + bounds.w + slack))
  camera.y = math.max(bounds.y - slack, math.min(y, bounds.y + bounds.h + slack))
end

---Zooms about a point of the window, which stays fixed.
---@param steps integer
---@param x number
---@param y number
function camera.zoom(steps, x, y)
  local before_x, before_y = camera.to_world(x, y)
  for i, tile in ipairs(ZOOMS) do
    if tile == camera.tile then
      camera.tile = ZOOMS[math.max(1, math.min(i + steps, #ZOOMS))]
      break
    end
  end
  local after_x, after_y = camera.to_world(x, y)
  camera.look_at(camera.x + before_x - after_x, camera.y + before_y - after_y)
end

---@param least number the smallest width of a tile that will do
function camera.fit(least)
  local bounds, rect = document.bounds, camera.rect
  camera.tile = least
  for _, tile in ipairs(ZOOMS) do
    if tile > least and tile <= 32 and bounds.w * tile <= rect.w and bounds.h * tile <= rect.h then
      camera.tile = tile
    end
  end
  local w, h = rect.w / camera.tile, rect.h / camera.tile
  w, h = bounds.w <= w and bounds.w or w - 2, bounds.h <= h and bounds.h or h - 2
  camera.look_at(bounds.x + w / 2, bounds.y + h / 2)
end

camera.FARTHEST = ZOOMS[1]

return camera
