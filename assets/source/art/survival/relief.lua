-- Helpers for carved and built things, which are drawn in tones 1 (dark) to 5 (light) so that one
-- drawing serves several materials. Tone 6 is an accent, and 7 its highlight.

local Canvas = require "art.canvas"
local ramp = require "art.survival.ramp"

local relief = {}

relief.STONE = "P T V X Y 2 4"
relief.SAND = "L q r s z 6 8"
relief.JADE = "E gT 6U 7V 9X G I"
relief.SEA = "b c6 6e 8f 4 3 W"
relief.EMBER = "K mP tT uU wV C H"
relief.WOOD = "m o p q r G I"
relief.IRON = "K P Q R S C H"

local SHADOWED = { ["3"] = "2", ["4"] = "3", ["5"] = "4" }

---@param picture Canvas
---@param tones string
---@return Canvas
function relief.toned(picture, tones)
  local swaps = {}
  for index, colour in ipairs(ramp(tones)) do
    swaps[tostring(index)] = colour
  end
  return picture:recoloured(swaps)
end

---@param picture Canvas
---@return Canvas
function relief.flipped(picture)
  return Canvas.new(picture.width, picture.height):fill(function(x, y)
    return picture:get(picture.width - 1 - x, y)
  end)
end

---Completes a symmetrical thing from its left half. The right half is in shadow.
---@param half Canvas
---@return Canvas
function relief.whole(half)
  local right = relief.flipped(half):shaded(function(x, _, colour)
    return x > half.width // 4 and SHADOWED[colour] or nil
  end)
  return Canvas.strip { half, right }
end

---Shades each row of a silhouette as a slice of a cylinder, and lights its upper edge.
---@param mask Canvas
---@return Canvas
function relief.rounded(mask)
  return mask:shaded(function(x, y)
    local left, right = 0, 0
    while mask:get(x - left - 1, y) do
      left = left + 1
    end
    while mask:get(x + right + 1, y) do
      right = right + 1
    end
    local across = (left + 0.5) / (left + right + 1) + ((x + y) % 2 - 0.5) * 0.03
    if not mask:get(x, y - 1) then
      return across < 0.7 and "5" or "4"
    end
    return across < 0.38 and "4" or across < 0.76 and "3" or "2"
  end)
end

---Stands a picture in the middle of the floor of a box of whole tiles, and outlines it.
---@param picture Canvas
---@param line? string The outline's colour.
---@param columns? integer By default, the least odd number that fits, so that mirroring centres it.
---@return Canvas
function relief.standing(picture, line, columns)
  local width = 16 * (columns or (picture.width + 17) // 16 | 1)
  local height = (picture.height + 16) // 16 * 16
  local box = Canvas.new(width, height)
  return box
    :stamp(picture, (width - picture.width) // 2, height - picture.height)
    :outlined(line or "K")
end

---Lets moss creep down from the upper edges.
---@param picture Canvas
---@param random Random
---@param tones? string
---@return Canvas
function relief.mossy(picture, random, tones)
  local moss, grown = ramp(tones or "j i h"), picture:shaded(function() end)
  for x = 0, picture.width - 1 do
    local length = math.floor(2.5 * math.sin(x / 3.1) + random:range(0, 3))
    for y = 0, picture.height - 1 do
      for down = 0, picture:get(x, y) and not picture:get(x, y - 1) and length - 1 or -1 do
        grown:set(x, y + down, picture:get(x, y + down) and moss[math.min(down + 1, #moss)])
      end
    end
  end
  return grown
end

return relief
