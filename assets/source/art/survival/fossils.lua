-- Rock with fossils in it, the fossil as an item, and the slab that a skeleton is shown on.

local Canvas = require "art.canvas"
local Random = require "art.random"
local fills = require "art.survival.fills"
local ground = require "art.survival.ground"
local icon = require "art.survival.icon"

local REMAINS = Canvas.grids [[
  ...zzzzs....  ............  .zz.........  ......zzzs..
  ..zs...ss...  .zzzz.z.z...  zzs.........  .....zzzzzs.
  .zs.zzs.ss..  zzTzz.z.z.z.  .szz........  zs..zzTTzzzs
  .z.zs.ss.s..  zzzzszszszsz  ...zz.......  .zszzzTTzzzz
  .z.z.z.s.s..  .s.ss.s.s.s.  ....zz......  .s.sszzzzsss
  .zs.ss.s.r..  .sss..s.s...  .....zzs....  .....s.s.s..
  ..ss..sr.sr.  ............  ......zzs...  .....sssss..
  ...sssr..srr  ............  ......ss....  ............
]]

local STONE, STONE_EDGE = fills.rock "T TU U UV V", "KP T TU V X XY"

---@type SurvivalFill
local function bones_in_stone(random, index)
  local remains, left, top = REMAINS[index % #REMAINS + 1], 1 + index % 3, 3 + index % 2 * 2
  return STONE(random, index):stamp(remains, left, top + 1, "PT"):stamp(remains, left, top)
end

local PIECE = Canvas.grid [[
  ...YYYYXX.....
  .YYXXVVVVXV...
  YXXVzzzzsVVVU.
  YXVzsUUUssVVU.
  YVzsUzzsUssVUT
  XVzUzsUssUsVUT
  XVzUzUzUsUsUUT
  XVzsUssUsUrUUT
  .VUssUUsrUsrT.
  .VUUsssrUUsrT.
  ..UUUUUUUUTT..
  ....TTTTTT....
]]

---A chipped slab of shale, with faint beds that run across it.
---@param width integer
---@param height integer
---@return Canvas
local function slab(width, height)
  local random = Random.new(11)
  local shape = Canvas.new(width, height):fill(function(x, y)
    local across, down = math.abs(2 * x / (width - 1) - 1), math.abs(2 * y / (height - 1) - 1)
    local chips = 0.09 * math.sin(x / 4.3 + y / 2.9) + 0.07 * math.sin(x / 1.9 - y / 5.1)
    local bed = (y + 2 * math.sin(x / 13) + x / 16) // 1 % 11
    return across ^ 10 + down ^ 8 < 0.62 + chips and (bed == 0 and "T" or bed < 5 and "TU" or "U")
      or nil
  end)
  for _ = 1, 14 do
    local x, y = random:int(4, width - 4), random:int(4, height - 4)
    shape:rect(x, y, 2, 1, function(_, _, old)
      return old and "UV"
    end)
  end
  return shape
    :shaded(function(x, y)
      return not (shape:get(x, y - 1) and shape:get(x - 1, y)) and "X"
        or not (shape:get(x, y + 2) and shape:get(x + 1, y)) and "P"
        or nil
    end)
    :outlined "K"
end

return {
  fossil_rock = ground(bones_in_stone, STONE_EDGE),
  fossil = icon(PIECE),
  fossil_slab = slab(104, 62),
}
