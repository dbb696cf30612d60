-- Builds a terrain sheet from a fill and drawn edges.
--
-- A variant is 4x3 tiles: a 3x3 island, then a column with the four inner corners and two more
-- centres. The game mixes 8x8 quarters of these freely, so whatever crosses the middle of a tile
-- must be the same throughout a variant, and whatever crosses its border the same in all of them.

local Canvas = require "art.canvas"

---Edges are stamped over the fill. Each list has one picture for each variant, or one for all.
---@class Material
---@field fill fun(variant: integer, piece: integer): Canvas Piece is 1 to 3 for centres, else 0.
---@field top Canvas[]
---@field bottom Canvas[]
---@field left Canvas[]
---@field right Canvas[]
---@field outer Canvas A tile with the four outer corners.
---@field inner Canvas A tile with the four inner corners.

local sheet = {}

local VARIANTS = 3
local CENTRES = { ["1,1"] = 1, ["3,1"] = 2, ["3,2"] = 3 }

---@param material Material
---@param variant integer
---@param column integer
---@param row integer
---@return Canvas
local function piece(material, variant, column, row)
  local tile = material.fill(variant, CENTRES[column .. "," .. row] or 0)
  if column == 3 then
    return row == 0 and tile:stamp(material.inner, 0, 0) or tile
  end
  for _, side in ipairs {
    { column == 0, material.left, 0, 0 },
    { column == 2, material.right, 1, 0 },
    { row == 2, material.bottom, 0, 1 },
    { row == 0, material.top, 0, 0 },
  } do
    local edge = side[2][variant] or side[2][1]
    if side[1] then
      tile:stamp(edge, side[3] * (16 - edge.width), side[4] * (16 - edge.height))
    end
  end
  if column ~= 1 and row ~= 1 then
    tile:rect(column * 4, row * 4, 8, 8, function(x, y)
      return material.outer:get(x, y)
    end)
  end
  return tile
end

---@param material Material
---@return Canvas
function sheet.build(material)
  local canvas = Canvas.new(64, 48 * VARIANTS)
  for variant = 1, VARIANTS do
    for row = 0, 2 do
      for column = 0, 3 do
        local top = (variant - 1) * 48 + row * 16
        canvas:stamp(piece(material, variant, column, row), column * 16, top)
      end
    end
  end
  return canvas
end

-- K stands for the wall's shadow colour. Nothing lights the top, which would look like a floor.
local WALL_SIDES = Canvas.grids [[
  K.  .K
  K.  .K
  _K  .K
  _K  .K
  _K  K_
  K.  K_
  K.  .K
  K.  .K
  K.  .K
  K.  K_
  K.  K_
  _K  K_
  _K  .K
  K.  .K
  K.  .K
  K.  .K
]]

local WALL_CORNERS = Canvas.grid [[
  ____KK....KK____
  __KK........KK__
  _K............K_
  _K............K_
]]

---Builds a back wall: the material's fill in darker colours, inside a plain worn edge.
---@param material Material
---@param darker table<Colour, Colour>
---@param shadow Colour
---@return Canvas
function sheet.wall(material, darker, shadow)
  return sheet
    .build {
      fill = function(variant, centre)
        return material.fill(variant, centre):recoloured(darker)
      end,
      left = { WALL_SIDES[1] },
      right = { WALL_SIDES[2] },
      top = { Canvas.grid "KK___KKKKKK__KKK\n..KKK......KK..." },
      bottom = { Canvas.grid "KKKKKKKKKKKKKKKK" },
      outer = WALL_CORNERS,
      inner = Canvas.new(16, 16),
    }
    :recoloured { K = shadow }
end

-- The heights of a slope's left and right sides, in pixels.
local SLOPES = {
  up = { 0, 16 },
  up_low = { 0, 8 },
  up_high = { 8, 16 },
  down = { 16, 0 },
  down_high = { 16, 8 },
  down_low = { 8, 0 },
}

---The material's top edge is sheared along the slope, and hangs into the cell below.
---@param material Material
---@param variant integer
---@param left integer
---@param right integer
---@return Canvas
local function slope(material, variant, left, right)
  local fill, top = material.fill(variant, 0), material.top[variant]
  return Canvas.new(16, 16 + top.height):fill(function(x, y)
    local depth = y - 16 + math.ceil(left + (right - left) * (x + 0.5) / 16)
    return depth >= 0 and (top:get(x, depth) or fill:get(x, y)) or nil
  end)
end

---Adds a row of variants for each of the material's slopes.
---@param name string
---@param material Material
---@param pictures table<string, Canvas>
---@return table<string, Canvas> pictures
function sheet.with_slopes(name, material, pictures)
  for shape, heights in pairs(SLOPES) do
    local variants = {}
    for variant = 1, VARIANTS do
      variants[variant] = slope(material, variant, heights[1], heights[2])
    end
    pictures[name .. "_" .. shape] = Canvas.strip(variants)
  end
  return pictures
end

return sheet
