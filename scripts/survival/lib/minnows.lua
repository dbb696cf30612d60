-- Where the small fish of open lakes are. They are only for show, so the world keeps none.

local minnows = {}

---There may be a pair in every so many columns. They swim this far to each side.
local GAP, RANGE = 4, 1.6

local SCALES = { "#ffc070", "#b8e4ff", "#9cd7c0" }

---@param column integer
---@param row integer
---@return boolean
local function has_room(column, row)
  for x = column - 2, column + 2 do
    local name, amount = world.liquid(x, row)
    if name ~= "water" or amount < 64 or world.tile(x, row) then
      return false
    end
  end
  return world.liquid(column, row + 1) ~= nil
end

---@param left number
---@param right number
---@return { x: number, y: number, leftward: boolean, frame: integer, color: string }[]
function minnows.between(left, right)
  local found = {}
  for cell = math.floor(left / GAP) - 1, right / GAP + 1 do
    local column = cell * GAP
    local row = world.skyline(column) - 2 - cell % 2
    for index = 1, has_room(column, row) and 2 or 0 do
      local time = world.tick() / 60 * (0.45 + cell % 3 * 0.1) + cell * 2.4 + index / 2
      found[#found + 1] = {
        x = column + 0.5 + RANGE * math.sin(time),
        y = row + 0.4 * index - 0.1 + 0.15 * math.sin(2.3 * time),
        leftward = math.cos(time) < 0,
        frame = math.floor(time * 9) % 2 + 1,
        color = SCALES[cell % #SCALES + 1],
      }
    end
  end
  return found
end

return minnows
