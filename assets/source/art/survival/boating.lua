-- The boat and its wake, fishing tackle, and fish as food.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

local LENGTH, DEPTH = 48, 16

---The rows of the hull's top and bottom in a column. The bow, on the right, rises higher.
---@param x integer
---@return integer top
---@return number bottom
local function section(x)
  local along = (x + 0.5) / LENGTH * 2 - 1
  local sheer = (along > 0 and 5 or 3) * math.abs(along) ^ 3
  return math.floor(6.5 - sheer), DEPTH - 1 - (along > 0 and 12 or 9) * math.abs(along) ^ 5
end

---Overlapping planks follow the gunwale, over a painted band.
local STRAKES = { "s", "r", "A", "C", "B", "r", "q", "o", "q", "p", "o", "p", "o", "n" }

local hull = Canvas.new(LENGTH, DEPTH):fill(function(x, y)
  local top, bottom = section(x)
  if x < 1 or x > LENGTH - 2 or y < top or y >= bottom then
    return nil
  end
  local strake = y - top + 1
  local butt = strake > 5 and (x + strake // 3 * 5) % 11 == 0
  return y + 1 >= bottom and "n"
    or butt and "o"
    or strake == 4 and x % 6 == 3 and "z"
    or STRAKES[strake]
end)
hull:stamp(Canvas.grid "WW\nWK", 38, 7)

---@param frame integer
---@return Canvas
local function oar(frame)
  local turn = frame / 6 * 2 * math.pi
  local reach, dip = 8 * math.cos(turn), 2.5 * math.sin(turn)
  local x, y = 16 + reach, 14 + dip
  return Canvas.new(32, 22)
    :stroke({ 16 - reach / 2, 2.5 - dip / 3, x, y }, 0.7, "s")
    :stroke({ x - reach / 6, y - 2, x + reach / 8, y + 1.5 }, 1.5, "r")
    :outlined "K"
end

local oars = {}
for frame = 1, 6 do
  oars[frame] = oar(frame - 1)
end

local BOAT, ROD = table.unpack(Canvas.grids [[
  ..............  ............s.
  ..............  ...........sr4
  .........s....  ..........sq.4
  ........s.....  .........sq..4
  s......s.....s  ........sq...4
  rs....s.....sr  .......sq....4
  BrsssssssssrrB  ......sq.....4
  qBCCCsCCCCCBBp  .....rq.....DC
  .qrrsrqrrrqqp.  ....rq......CB
  .pqrrqqqoqqpo.  ...rqSR.....WS
  ..orrppppppo..  ..Bq.RQ.......
  ..............  .BA...........
  ..............  BA............
]])

local RAW, GRILLED = table.unpack(Canvas.grids [[
  .......ed.....  .......ML.....
  ......eedd....  ......MMLL....
  e...e11111e...  M...NOOOOON...
  fe.e1222221e..  OM.NOzLOzLON..
  .fe12323233K1.  .OMOzLOzLOOWN.
  .ef2333333f332  .MNOLOOLOONOON
  fe.f444444f4f.  OM.MNNNNNNMNM.
  e...fWWW44ff..  M...LMMMMMLL..
  ......ef......  ......LL......
]])

local WAKE = Canvas.grids [[
  ........  ........  ..W..4..  .4....4.  ........
  ...WW...  ..WWWW..  .W4WW4W.  W..4W..4  4......3
  ..W44W..  .W4334W.  W43..34W  43....34  3..33..3
]]

return {
  boat_hull = hull:outlined "K",
  boat_oar = Canvas.strip(oars),
  boat = icon(BOAT),
  wake = Canvas.strip(WAKE),
  fishing_rod = icon(ROD),
  fish = icon(RAW),
  cooked_fish = icon(GRILLED),
  float = Canvas.new(6, 9)
    :stamp(Canvas.grid ".H..\n.H..\nDCCB\nCCBB\nWWWS\nWWSR\n.SR.", 1, 1)
    :outlined "K",
  hook = Canvas.grid "..S.\n..Sx\n.xwx\nS.Sw\n.S..",
}
