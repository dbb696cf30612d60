-- What burns: the campfire, the fireplace and the lantern, as icons and alight.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

local FLAMES = Canvas.grids [[
  ....C.......  .......G....  ..G.........  ......C.....
  ....CC......  ............  ......C.....  .....CC...G.
  ....CGC...G.  ......CC....  ......CC....  .....CC.....
  ...CGGC.....  .....CGC....  .....CGC.C..  ..C.CGGC....
  .C.CGHGC....  .....CGGC...  ....CGGC.C..  ..CCGHGC....
  .CCGHHGC.C..  ..C.CGHGC...  ...CGHHGCGC.  ..CGGHHGC...
  .CGGHHHGCGC.  ..CCGHHHGC..  ..CGHHHGGGC.  .CGGHHHGC.C.
  .CGHHIHHGGC.  .CGGHHIHGCC.  .CGGHIHHHGC.  .CGHHIHHGCC.
  .CGHIIIHHGC.  .CGHHIIIHGC.  .CGHIIIHHGC.  .CGHIIIIHGC.
  .CGHIWWIHGC.  .CGHIIWIHGC.  .CGHIWWIHGC.  .CGHIWIIHGC.
  ..CGHIWIGC..  ..CGIWWHGC..  ..CGHWIHGC..  ..CGIWWHGC..
]]

local LOGS = Canvas.grid [[
  ....rq..qp....
  ..rrqpGGpqqp..
  srqqpoFFooppsr
  rqpoonGFnnnorq
]]

local WICKS = Canvas.grids [[
  .H..  ..H.  ....  .H..
  HIH.  .HIH  .HH.  .IH.
  HWIH  HIWH  HWWH  HWIH
  .WW.  .WW.  .WI.  .WW.
]]

local LANTERN, HEARTH = table.unpack(Canvas.grids [[
  ...RRQQ...  ....YXXVVU....
  ..R....Q..  ....XVUVUT....
  ..R.ON.Q..  ....XUXVTU....
  ...OONM...  srrrrrrrrrrqqp
  .OzOONNML.  qppppppppppooo
  .MLLLoooo.  .YXVYXXVXXUVU.
  .QFGGGGFP.  .XXUnmmmmnXVT.
  .RGGHHGGP.  .VUnmmCmmmnUT.
  .QGHHHHGP.  .YXmmCGCmmmVU.
  .QGHHHHGP.  .XVmCGHGCCmVT.
  .QGHHHHGP.  .VUmCHIHGCmUT.
  .QFGHHGFP.  .YXmGHWIHGmVU.
  OzOOONNMML  .XVrqqpqppoVT.
  NMMMMMLLLo  YYXXXXXVVVVUUT
]])

local MANTEL = Canvas.grid [[
  ssssrrsssrrrrrrrsrrrrrrrrrrrrq
  rqqqqqqpqqqqqqqqqqqqpqqqqqqqpo
  .ooooooooooooooooooooooooooon.
]]

---Courses of dressed stone, each lit from the upper left.
---@param x integer
---@param y integer
---@return Colour
local function masonry(x, y)
  local course = y // 4
  local along = x + course % 2 * 3 + 1
  if y % 4 == 3 or along % 6 == 5 then
    return "T"
  end
  local pale = (along // 6 * 2 + course) % 3 == 0
  if y % 4 == 0 then
    return pale and "Y" or "X"
  end
  return along % 6 == 4 and "U" or pale and "X" or "V"
end

---@param frame integer
---@return Canvas
local function campfire(frame)
  return Canvas.new(16, 16):stamp(LOGS, 1, 12):outlined("K"):stamp(FLAMES[frame], 2, 1)
end

---@param frame integer
---@return Canvas
local function fireplace(frame)
  local canvas = Canvas.new(32, 32):rect(8, 1, 16, 8, masonry):rect(2, 10, 28, 20, masonry)
  canvas:stamp(MANTEL, 1, 8)

  local opening = Canvas.new(32, 32):ellipse(16, 20, 9, 6, "m"):rect(7, 20, 18, 10, "m")
  local reach = frame % 2 == 0 and 8.5 or 8
  local lit = opening:shaded(function(x, y)
    local distance = math.sqrt((x - 15.5) ^ 2 + (y - 26) ^ 2)
    return distance < reach - 1.5 and "L" or distance < reach + 1 and "n" or nil
  end)
  canvas:stamp(lit:outlined("K"), 0, 0)
  canvas:stamp(FLAMES[(frame + 1) % 4 + 1], 7, 18):stamp(FLAMES[frame % 4 + 1], 13, 18)
  canvas:stamp(FLAMES[frame], 10, 16):stamp(LOGS, 9, 26)
  return canvas:rect(1, 30, 30, 1, "Y"):rect(1, 31, 30, 1, "V"):outlined("K")
end

---@param frame integer
---@return Canvas
local function lantern(frame)
  return icon(LANTERN):stamp(WICKS[frame], 6, 8)
end

---@param draw fun(frame: integer): Canvas
---@return Canvas
local function burning(draw)
  return Canvas.strip { draw(1), draw(2), draw(3), draw(4) }
end

return {
  campfire = icon(Canvas.new(14, 14):stamp(FLAMES[1], 1, 0):stamp(LOGS, 0, 10)),
  campfire_lit = burning(campfire),
  fireplace = icon(HEARTH),
  fireplace_lit = burning(fireplace),
  lantern = lantern(1),
  lantern_lit = burning(lantern),
}
