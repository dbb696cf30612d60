-- Builds an edge sheet, laid out as in terrain/sheet.lua, from each pixel's distance to the air.
-- Two dozen materials then need only a fill and a few ramps each, rather than drawn edges.

local Canvas = require "art.canvas"
local Random = require "art.random"
local ramp = require "art.survival.ramp"

---Each side is a ramp from the outline inward.
---@class SurvivalMaterial
---@field fill fun(random: Random, index: integer): Canvas Index is 1 to 9, one for each middle.
---@field top string
---@field left string
---@field right string
---@field bottom string
---@field radius number Of the outer corners.
---@field rough integer How many pixels deep the edge may be bitten.
---@field inset integer? How far the top and bottom lie within the cell.
---@field cap string? Turf or the like over the top; its last two colours are its shadow.

-- All are zero at the ends and the middle, where quarters of different pieces meet.
local BITES = {
  "0012100000011000",
  "0001100000122100",
  "0122100000001100",
  "0000110001221000",
  "0011000000012210",
}
local FRINGES = { "1231012112320011", "1012321110023211", "1200132113101221" }
local MIDDLES = { ["3,1"] = 2, ["3,2"] = 3 }

---@param pattern string
---@param along integer
---@return integer
local function digit(pattern, along)
  return pattern:byte(along + 1) - 48
end

---@param material SurvivalMaterial
---@param variant integer
---@param column integer
---@param row integer
---@param x integer
---@param y integer
---@return number depth Negative in the air.
---@return string side
local function depth_at(material, variant, column, row, x, y)
  local across, upright = x < 8 and "left" or "right", y < 8 and "top" or "bottom"
  local dx, dy = math.min(x, 15 - x), math.min(y, 15 - y) - (material.inset or 0)
  if column == 3 then
    if row > 0 or (material.inset and dx > 2) then
      return 99, across
    end
    local depth = math.sqrt((dx + 0.5) ^ 2 + (math.max(dy, 0) + 0.5) ^ 2) - 0.3
    return depth, (dy >= dx - 2 or material.cap) and upright or across
  end
  local beside, beyond = column == (x < 8 and 0 or 2), row == (y < 8 and 0 or 2)
  local bite_x = math.min(digit(BITES[(variant + column) % 5 + 1], y), material.rough)
  local bite_y = math.min(digit(BITES[(variant * 2 + row) % 5 + 1], x), material.rough)
  -- Floors stay level, or what stands on them would seem to hover.
  if material.rough < 2 and y < 8 then
    bite_y = 0
  end
  dx, dy = beside and dx - bite_x or 99, beyond and dy - bite_y or 99
  local side, radius = dy <= dx and upright or across, material.radius
  if dx < radius and dy < radius then
    return radius - math.sqrt((radius - dx - 0.5) ^ 2 + (radius - dy - 0.5) ^ 2), side
  end
  return math.min(dx, dy), side
end

---@param material SurvivalMaterial
---@param variant integer
---@param column integer
---@param row integer
---@return Canvas
local function piece(material, variant, column, row)
  local index = (variant - 1) * 3 + (MIDDLES[column .. "," .. row] or 1)
  local cap = material.cap and ramp(material.cap)
  return material.fill(Random.new(index * 7 + 3), index):shaded(function(x, y)
    local depth, side = depth_at(material, variant, column, row, x, y)
    if depth < 0 then
      return "_"
    end
    if cap and row == 0 and y < 8 then
      local fringe, body = digit(FRINGES[variant], x), #cap - 2
      local down = column == 3 and math.floor(depth) or y
      if down < 3 + fringe then
        if depth < 1 and y > 0 and column < 3 then
          return cap[x < 8 and 2 or body]
        end
        if down == 2 + fringe then
          return cap[body]
        end
        return cap[down == 0 and 1 or math.min(body - 1, (down + 4 - fringe % 2) // 2)]
      end
      if down < 5 + fringe then
        return cap[body + down - 2 - fringe]
      end
    end
    return ramp(material[side])[math.floor(depth) + 1]
  end)
end

---@param material SurvivalMaterial
---@return Canvas
return function(material)
  local canvas = Canvas.new(64, 144)
  for variant = 1, 3 do
    for row = 0, 2 do
      for column = 0, 3 do
        canvas:stamp(
          piece(material, variant, column, row),
          column * 16,
          variant * 48 - 48 + row * 16
        )
      end
    end
  end
  return canvas
end
