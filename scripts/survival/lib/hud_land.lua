-- The land seen from the side, for both maps. It comes from formulas, so no chunk is loaded.

local colors = require "colors"

local land = {}

local SKY, CACHE_LIMIT = "#334375", 4096

---@alias LandColumn { height: integer, biome: string, top: string, body: string }

---Only to save time. The noise tells one world from another.
local cache = { noise = 0.0, count = 0, columns = {} }

---@param x integer
---@return LandColumn
local function column_at(x)
  local column = cache.columns[x]
  if not column then
    local biome = world.biome(x) --[[@as string]]
    local top = defs.biome[biome].color
    local body = colors.between(top:sub(1, 7), "#35222f", 0.6)
    column = { height = world.surface(x), biome = biome, top = top, body = body }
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
---@return table<string, boolean> biomes those that it showed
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
      local top, under = math.min(height, view.h), math.min(math.max(height - 4, 0), view.h)
      draw.rect(at, base - top, 2, top - under, column.top)
      draw.rect(at, base - under, 2, under, column.body)
      biomes[column.biome] = true
    else
      draw.rect(at, view.y, 2, view.h, "#1a1428")
    end
  end
  return biomes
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

return land
