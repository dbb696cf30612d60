-- Draws the terrain for the map and the minimap. It uses the terrain formulas, so loads no chunks.

local colors = require "colors"
local widgets = require "core:widgets"

---A PATCH is the side, in tiles, of the squares in which travels underground are remembered.
local land = { PATCH = 5 }

local SKY, CACHE_LIMIT = "#455d8e", 4096

---How far under the surface each colour starts, in units.
local STRATA = { 0, 3, 14 }

---@alias LandColumn { height: integer, biome: string, top: string, soil: string, rock: string }

---A cache of columns. `noise` is a sample of the world's noise, to detect a change of world.
local cache = { noise = 0.0, count = 0, columns = {} }

---@param x integer
---@return LandColumn
local function column_at(x)
  local column = cache.columns[x]
  if not column then
    local biome = world.biome(x) --[[@as string]]
    local top = defs.biome[biome].color --[[@as string]]
    column = { height = world.surface(x), biome = biome, top = top }
    column.soil = colors.between(top:sub(1, 7), "#4a2c2f", 0.6)
    column.rock = colors.between(top:sub(1, 7), "#2b2238", 0.85)
    cache.columns[x], cache.count = column, cache.count + 1
  end
  return column
end

---@class LandView
---@field x number the box on the screen
---@field y number
---@field w integer
---@field h integer
---@field left integer the column at its left edge: a multiple of `step`
---@field bottom number the row at its lower edge
---@field step integer columns to each strip, which is 2 units wide
---@field rise number rows to a unit

---@param view LandView
---@param known? fun(x: integer): boolean which columns to show; all, if left out
---@return table<string, boolean> biomes the biomes that were drawn
function land.draw(view, known)
  local noise = world.noise("map", 0.37)
  if cache.noise ~= noise or cache.count > CACHE_LIMIT then
    cache = { noise = noise, count = 0, columns = {} }
  end
  local base, biomes = view.y + view.h, {}
  draw.rect(view.x, view.y, view.w, view.h, SKY)
  for strip = 0, view.w // 2 - 1 do
    local x, at = view.left + strip * view.step, view.x + strip * 2
    if not known or known(x) then
      local column = column_at(x)
      local height = (column.height - view.bottom) // view.rise
      for i, color in ipairs({ column.top, column.soil, column.rock }) do
        local top = math.min(math.max(height - STRATA[i], 0), view.h)
        draw.rect(at, base - top, 2, top, color)
      end
      biomes[column.biome] = true
    else
      draw.rect(at, view.y, 2, view.h, "#1a1428")
    end
  end
  return biomes
end

---Where the player has been underground.
---@param view LandView
---@param depths table<integer, integer> as in the component `explored`
function land.draw_depths(view, depths)
  local w, h = math.ceil(land.PATCH * 2 / view.step), math.ceil(land.PATCH / view.rise)
  for column, bits in pairs(depths) do
    local across = (column * land.PATCH - view.left) * 2 // view.step
    for row = 0, across >= 0 and across + w <= view.w and 63 or -1 do
      local up = bits >> row & 1 == 1 and (row * land.PATCH - view.bottom) // view.rise
      if up and up >= 0 and up + h <= view.h then
        draw.rect(view.x + across, view.y + view.h - up - h, w, h, "#c9a66b")
      end
    end
  end
end

---Marks a place, if it is in view.
---@param view LandView
---@param x number
---@param y number
---@param color string
---@return number? x on the screen
---@return number? y
function land.mark(view, x, y, color)
  local across = (x - view.left) * 2 // view.step
  if across < 2 or across > view.w - 3 then
    return nil
  end
  local up = math.max(math.min((y - view.bottom) // view.rise, view.h - 5), 1)
  x, y = view.x + across, view.y + view.h - up
  draw.rect(x - 2, y - 5, 5, 6, "#1a1428")
  draw.rect(x - 1, y - 4, 3, 4, color)
  return x, y
end

---@param view LandView
---@param at { x: number, y: number }
---@param color string
---@param name? string
---@param below integer how far under the mark the name is
local function mark_place(view, at, color, name, below)
  local x, y = land.mark(view, at.x, at.y, color)
  if name and x and y then
    local half = draw.text_size(name) // 2 + 2
    x = math.max(view.x + half, math.min(x, view.x + view.w - half))
    y = math.min(y + below, view.y + view.h - 16)
    widgets.label(x, y, name, { align = "center", color = color })
  end
end

---Marks where runs begin, and where the last one's belongings lie.
---@param view LandView
---@param named? boolean
function land.mark_places(view, named)
  local run = world.root.run
  mark_place(view, { x = run.x, y = run.y }, widgets.colors.text, named and "Start" or nil, -36)
  if run.grave.x then
    mark_place(view, run.grave, "#f05249", named and "Your things" or nil, 2)
  end
end

return land
