-- The icons of the seasons, and the snow that lies in winter.

local Canvas = require "art.canvas"
local fills = require "art.survival.fills"
local ground = require "art.survival.ground"
local icon = require "art.survival.icon"

local SPRING, SUMMER, AUTUMN, WINTER, DROUGHT = table.unpack(Canvas.grids [[
  ....yyx....  .....I.....  .....G.....  ....4W4....  .....D.....
  ...yWyxx...  .I...H...H.  ....GHF....  .W...W...4.  .D..DDC..C.
  .yy.yxx.xx.  ..H.....G..  .G..GHF..F.  ..W..4..3..  ...DzDCC...
  yWyxHIHxxxw  ....IIH....  .GG.GHF.FF.  ...W.4.3...  ...DDCCB...
  yyxxIHGxxww  ...IWHHG...  GGHGGHFFGFM  4...4W3...3  D..DCCCB..C
  .xxwHGFxww.  IH.IHHHG.GF  .GGHGHFGFM.  WW44WWW3332  ....CBB....
  ..yxxwxxw..  ...HHHGG...  ..GGHHGFM..  4...3W2...2  ...........
  .yxxw.xxww.  ....GGF....  .GGGFHFFMM.  ...3.3.2...  ssrpsssprsr
  .xxww.xwww.  ..G.....F..  ...FFqMM...  ..3..3..2..  rrpsrrprrpq
  ..ww.j.ww..  .H...G...F.  .....q.....  .3...3...2.  qprrqpqqqpq
  .....i.....  .....F.....  .....p.....  ....322....  pqqpqqpqqqp
]])

-- The depth of the snow in each column of a variant. The ends match, so any two can be neighbours.
local DRIFTS = { "2223334444333222", "2233322222233322", "2222233345543322", "2334433222222222" }

---Snow whose lowest three rows hang over the block below.
---@param depths string
---@param index integer
---@return Canvas
local function drift(depths, index)
  return Canvas.new(16, 16):fill(function(x, y)
    local top, bottom = 13 - tonumber(depths:sub(x + 1, x + 1)), 14 + (x + index * 3) // 3 % 2
    return y >= top and y <= bottom and (y == bottom and "f4" or y > top + 2 and "4W" or "W") or nil
  end)
end

local drifts = {}
for index, depths in ipairs(DRIFTS) do
  drifts[index] = drift(depths, index)
end

return {
  season_spring = icon(SPRING),
  season_summer = icon(SUMMER),
  season_autumn = icon(AUTUMN),
  season_winter = icon(WINTER),
  season_drought = icon(DROUGHT),
  snow_cover = Canvas.strip(drifts),
  grass_winter = ground(fills.soil "o op p pq q", "m o op pq q r", { cap = "W W 4W f4 n o" }),
}
