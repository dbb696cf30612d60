-- Draws the terrain for the map and the minimap. It uses the terrain formulas, so loads no chunks.

local colors = require "colors"
local widgets = require "core:widgets"

---A PATCH is the side, in tiles, of the squares in which travels underground are remembered.
local land = { PATCH = 5 }

local SKY, WATER, RIPPLE, CACHE_LIMIT = "#455d8e", "#2f78d8", "#9cd7f2", 4096

---A view of up to this many columns looks up its own patches; a wider one goes through them all.
local NARROW = 2000

---How far under the surface each colour starts, in units.
local STRATA = { 0, 3, 14 }

---@class LandColumn
---@field height integer
---@field water? integer the row above the water that covers it
---@field biome string
---@field top string a colour
---@field soil string
---@field rock string

---@alias Route { row: integer, biome: string, color: string, halo: string }

---A cache of columns and of the routes under them. `noise` is a sample of the world's noise, to
---detect a change of world.
local cache = { noise = 0.0, count = 0, columns = {}, routes = {} }

---@param x integer
---@return LandColumn
local function column_at(x)
  local column = cache.columns[x]
  if not column then
    local biome = world.biome(x) --[[@as string]]
    local top = defs.biome[biome].color --[[@as string]]
    local water = world.water_level(x)
    top = water and "#c2b08a" or top
    column = { height = world.surface(x), water = water, biome = biome, top = top }
    column.soil = colors.between(top:sub(1, 7), "#4a2c2f", 0.6)
    column.rock = colors.between(top:sub(1, 7), "#2b2238", 0.94)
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

---The explored patches of one column of patches.
---@param column integer
---@param bits integer as in the component `explored`
---@return Route[]
local function routes_at(column, bits)
  local routes = cache.routes[column]
  if routes and routes.bits == bits then
    return routes
  end
  local x = column * land.PATCH
  routes = { bits = bits }
  for row = 0, 63 do
    local y = row * land.PATCH
    local biome = bits >> row & 1 == 1 and world.biome(x, y + land.PATCH // 2)
    if biome and y + land.PATCH <= world.surface(x) then
      local color = biome == world.biome(x) and "#c9a66b" or defs.biome[biome].color:sub(1, 7)
      local halo = colors.between(color, "#2b2238", 0.7)
      routes[#routes + 1] = { row = y, biome = biome, color = color, halo = halo }
    end
  end
  cache.routes[column] = routes
  return routes
end

---Fills a box of the world, cut to the view.
---@param view LandView
---@param x integer
---@param y integer
---@param side integer
---@param color string
local function fill(view, x, y, side, color)
  local left, up = (x - view.left) * 2 // view.step, (y - view.bottom) // view.rise
  local right = math.min(left + math.ceil(side * 2 / view.step), view.w)
  local top = math.min(up + math.ceil(side / view.rise), view.h)
  left, up = math.max(left, 0), math.max(up, 0)
  if right > left and top > up then
    draw.rect(view.x + left, view.y + view.h - top, right - left, top - up, color)
  end
end

---Where the player has been underground, in the colour of each layer, with the rock around it.
---@param view LandView
---@param biomes table<string, boolean> gains those that are drawn
local function draw_routes(view, biomes)
  local depths, side = world.root.explored and world.root.explored.depths or {}, land.PATCH
  local first, last = view.left // side, (view.left + view.w // 2 * view.step) // side
  local shown = {}
  if (last - first) * side <= NARROW then
    for column = first, last do
      shown[#shown + 1] = depths[column] and column or nil
    end
  else
    for column in pairs(depths) do
      shown[#shown + 1] = column >= first and column <= last and column or nil
    end
  end

  -- The minimap is too small for the rock around a route, and is drawn in every frame.
  for pass = view.rise < 4 and 1 or 2, 2 do
    for _, column in ipairs(shown) do
      for _, route in ipairs(routes_at(column, depths[column])) do
        if pass == 1 then
          fill(view, (column - 1) * side, route.row - side, 3 * side, route.halo)
        else
          fill(view, column * side, route.row, side, route.color)
          biomes[route.biome] = true
        end
      end
    end
  end
end

---@param view LandView
---@param known? fun(x: integer): boolean which columns to show; all, if left out
---@return table<string, boolean> biomes the biomes that were drawn
function land.draw(view, known)
  local noise = world.noise("map", 0.37)
  if cache.noise ~= noise or cache.count > CACHE_LIMIT then
    cache = { noise = noise, count = 0, columns = {}, routes = {} }
  end
  local base, biomes = view.y + view.h, {}
  draw.rect(view.x, view.y, view.w, view.h, SKY)
  for strip = 0, view.w // 2 - 1 do
    local x, at = view.left + strip * view.step, view.x + strip * 2
    if not known or known(x) then
      local column = column_at(x)
      local height = (column.height - view.bottom) // view.rise
      local level = column.water and math.min((column.water - view.bottom) // view.rise, view.h)
      if level and level > 0 then
        draw.rect(at, base - level, 2, level, RIPPLE)
        draw.rect(at, base - level + 1, 2, level - 1, WATER)
        height = math.min(height, (column.water - view.bottom) // view.rise - 2)
      end
      for i, color in ipairs({ column.top, column.soil, column.rock }) do
        local top = math.min(math.max(height - STRATA[i], 0), view.h)
        draw.rect(at, base - top, 2, top, color)
      end
      biomes[column.biome] = true
    else
      draw.rect(at, view.y, 2, view.h, "#1a1428")
    end
  end
  draw_routes(view, biomes)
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

---Marks the structures that the player has discovered.
---@param view LandView
---@return { name: string, x: number, y: number }[] marks their places on the screen
local function mark_landmarks(view)
  local marks = {}
  for _, place in ipairs(world.root.discoveries and world.root.discoveries.places or {}) do
    local across, up = (place.x - view.left) * 2 // view.step, (place.y - view.bottom) // view.rise
    if across >= 4 and across <= view.w - 5 and up >= 0 and up <= view.h - 8 then
      local x, y = view.x + across, view.y + view.h - up
      draw.image(x - 4, y - 8, "map_landmark.png")
      marks[#marks + 1] = { name = place.name, x = x, y = y - 4 }
    end
  end
  return marks
end

---Marks the landmarks, where runs begin, and where the last one's belongings lie.
---@param view LandView
---@param named? boolean
---@return { name: string, x: number, y: number }[] landmarks their places on the screen
function land.mark_places(view, named)
  local run, landmarks = world.root.run, mark_landmarks(view)
  mark_place(view, { x = run.x, y = run.y }, widgets.colors.text, named and tr("Start") or nil, -36)
  if run.grave.x then
    mark_place(view, run.grave, "#f05249", named and tr("Your things") or nil, 2)
  end
  return landmarks
end

return land
