-- Large scenery that stands behind the action.

local Canvas = require "art.canvas"
local Random = require "art.random"
local shapes = require "art.shapes"

---@return Canvas
local function tree()
  local wood = Canvas.new(48, 64)
    :stroke({ 24, 64, 23, 54, 25, 44, 24, 30 }, 3.4, "p")
    :stroke({ 23, 57, 21, 62, 17, 64 }, 2, "p"):stroke({ 25, 57, 27, 62, 31, 64 }, 2, "p")
    :stroke({ 24, 47, 17, 42, 13, 33 }, 1.7, "p"):stroke({ 25, 45, 32, 40, 35, 32 }, 1.7, "p")
  local canvas = wood:shaded(function(x, y)
    if y < 43 + x % 3 then return wood:get(x + 1, y) and "o" or "n" end
    if not wood:get(x - 1, y) then return "r" end
    if not wood:get(x + 2, y) then return "o" end
    if not wood:get(x - 3, y) then return "q" end
  end)
  canvas:rect(24, 51, 1, 4, "o"):rect(22, 57, 1, 4, "p"):rect(25, 60, 1, 4, "o")
  local random = Random.new(5)
  for _, mass in ipairs {
    { 24, 29, 12, "ggh" }, { 37, 31, 9, "ghhi" }, { 11, 32, 9, "ghij" }, { 35, 19, 11, "ghij" },
    { 23, 12, 12, "hijk" }, { 12, 21, 10, "hijk" }, { 25, 25, 9, "hiij" },
  } do
    shapes.foliage(canvas, random, mass[1], mass[2], mass[3], mass[4])
  end
  return canvas
end

---@return Canvas
local function bush()
  local canvas, random = Canvas.new(32, 16), Random.new(3)
  shapes.foliage(canvas, random, 16, 9, 9, "ghijk")
  shapes.foliage(canvas, random, 24, 12, 7, "ghij")
  shapes.foliage(canvas, random, 8, 13, 7, "ghijk")
  return canvas
end

---@return Canvas
local function cactus()
  local mask = Canvas.new(24, 40)
    :stroke({ 12, 6, 12, 40 }, 4, "h")
    :stroke({ 3.5, 14, 3.5, 22, 5, 24.5, 10, 25 }, 2.6, "h")
    :stroke({ 20.5, 10, 20.5, 17, 19, 19.5, 14, 20 }, 2.6, "h")
  return mask:shaded(function(x, y)
    if not (mask:get(x + 1, y) and (y == 39 or mask:get(x, y + 1))) then return "g" end
    if not (mask:get(x - 1, y) and mask:get(x, y - 1)) then return "8" end
    if x == 9 or x == 11 or x == 2 or x == 19 then return (x + y) % 6 == 0 and "9" or "7" end
    return (x == 12 or x == 14) and "h" or "6"
  end):stamp(Canvas.grid ".y.x.\nxzyxw\n.xxw.", 10, 0)
end

local BOULDER = Canvas.grid [[
  ................................
  ..........zzzzzzy...............
  .......zzzyyyyyyyyyO............
  ......zyyyyyyyyyyyOON...........
  .....zyyyyyyyyyyOOONNM..........
  ....zyyyyyyOOOOOOONNMMM.........
  ....yOOyOOOOOOOOMNNNMMML........
  ...yOOOOOOOOOOOMNNNNMMML........
  ...yOOOOOOOOOONMONNNMMMLL.......
  ...ONNOOOOOONNNNMONNMMMLL.......
  ..yOOONNNNNNNOOOMNNMMMMLL.......
  ..yOOOOOOOOOOOONNNNMMLLLzzzy....
  ..OOOOOOOOOOONNNNNNMMLzzyyyON...
  .yOOOOOOONNNNNNNNNMMLzyyyOONMM..
  .OONNNNNNNNNNMMMMMMMLyOOOONNML..
  .ONNMMMMMMMMMNNNNMMLyOOOONNNMLL.
  .ONNNNNNNNNNNNNMMMMLOOONNNNMMLL.
  .NzyOMNNNNNMMMMMMMLLONNNNMMMLLL.
  .yOONMLMMMMMMMMLLLLLNMMMMMMLLLL.
  .ONMMLLLLLLLLLLLLLLoMMLLLLLLLL..
]]

local PILLAR_TOP, PILLAR_BASE, IVY = table.unpack(Canvas.grids [[
  ...ff...........  ..fffffeeeeedc..  .....78.
  ...fef..........  ..eeddddddcccb..  ....766.
  ...feef.f.......  ...cccccbbbbb...  ..87.h..
  ...fedefed......  .fff877feeeeedc.  .766h...
  ...fedeecdde....  .fe7766hddddccb.  ..hh.87.
  ...fedeecddce...  .edd6hddddcdccb.  ...h766.
  ...fedeecddcb...  .dcccccccbccbbb.  87h..h..
]])

---@return Canvas
local function pillar()
  local canvas = Canvas.new(16, 48):stamp(PILLAR_TOP, 0, 0):stamp(PILLAR_BASE, 0, 41)
  for y = 7, 40 do
    canvas:stamp(Canvas.grid(y % 13 == 3 and "dccccbbbbb" or "fedeecddcb"), 3, y)
  end
  return canvas:stamp(IVY, 7, 19):stamp(IVY, 4, 26):stamp(IVY, 1, 33)
end

local LAMP = Canvas.grid [[
  .......RQ.......
  ......R..Q......
  .......RQ.......
  .....RRRQQP.....
  ...RRRQQQQPPP...
  ....PGGGGGGP....
  ....QGHHHHGP....
  ....QHHHHHHP....
  ....QHHHHHHP....
  ....QHHHHHHP....
  ....QGHHHHGP....
  .....QGGGGP.....
  ....rssrrqqP....
  ......QPPP......
]]

local FLAMES = Canvas.grids [[
  .I..  ..I.  ....  .I..
  .WI.  .IW.  .II.  IWI.
  IWWI  IWWI  IWWI  IWWI
  IWWI  IWWI  IWWI  .WWI
  .II.  .II.  .II.  .II.
]]

---@param index integer
---@return Canvas
local function lantern(index)
  local canvas = Canvas.new(16, 32)
  for mote = 0, 2 do
    local angle = (mote + index / 4) * math.pi * 2 / 3
    canvas:set(8 + math.cos(angle) * 7, 8 + math.sin(angle) * 6, mote == 1 and "H" or "G")
  end
  canvas:rect(7, 14, 1, 16, "R"):rect(8, 14, 1, 16, "Q"):rect(7, 14, 1, 3, "r")
  canvas:stamp(Canvas.grid "RRQP", 6, 19):stamp(Canvas.grid ".RRQP.\n.RQQP.\nRRQQPP", 5, 29)
  return canvas:stamp(LAMP, 0, 0):stamp(FLAMES[index], 6, 6)
end

return {
  tree = tree(),
  bush = bush(),
  cactus = cactus(),
  boulder = BOULDER,
  pillar = pillar(),
  lantern = Canvas.strip { lantern(1), lantern(2), lantern(3), lantern(4) },
}
