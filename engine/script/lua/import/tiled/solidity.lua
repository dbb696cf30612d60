-- How a tile stops bodies, by its properties `solid`, `one_way`, `slope.left` and `slope.right`.

local art = require "import.tiled.art"
local properties = require "import.tiled.properties"

local solidity = {}

---@class TiledSolidity
---@field suffix string of its tile's name
---@field rank integer where layers differ in a cell, the highest wins
---@field one_way? boolean
---@field slope? { left: number, right: number }

---@type TiledSolidity
solidity.SOLID = { suffix = "_solid", rank = 3 }

---@type TiledSolidity
local ONE_WAY = { suffix = "_one_way", rank = 1, one_way = true }

---Only a slope from corner to corner is still a floor once it has been turned.
---@param left number
---@param right number
---@param gid integer
---@return TiledSolidity?
local function flipped(left, right, gid)
  local across, down, diagonal = art.flips(gid)
  if diagonal and math.abs(left - right) ~= 1 or down ~= (diagonal and left > right) then
    return nil
  elseif diagonal then
    left, right = 0, 1
  end
  if across then
    left, right = right, left
  end
  local suffix = ("_slope_%.0f_%.0f"):format(100 * left, 100 * right)
  return { suffix = suffix, rank = 2, slope = { left = left, right = right } }
end

---Removes the properties that it reads.
---@param found TiledProperties
---@param tile ImportNode
---@param gid integer for its flip bits
---@return TiledSolidity?
function solidity.take(found, tile, gid)
  local solid, one_way =
    properties.take_flag(found, "solid"), properties.take_flag(found, "one_way")
  local left, right = properties.take_slope(found)
  if left == 1 and right == 1 then
    return one_way and ONE_WAY or solid and solidity.SOLID or nil
  elseif one_way then
    tile:fail("a slope cannot be one-way; remove one_way or the slope")
  elseif left == 0 and right == 0 then
    tile:fail("its slope has no height; raise slope.left or slope.right above 0")
  end
  local slope = flipped(left, right, gid)
  if not slope then
    tile:warn("a slope is only a floor, so it is a whole block where it is upside down or on end")
  end
  return slope or solidity.SOLID
end

---A tile's own solidity overrides its layer's.
---@param own? TiledSolidity
---@param layer TiledLayer
---@return TiledSolidity?
function solidity.in_layer(own, layer)
  return own or layer.one_way and ONE_WAY or layer.solid and solidity.SOLID or nil
end

return solidity
