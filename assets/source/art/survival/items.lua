-- The torch, the marks of digging, and the icons of the hotbar and gauges.

local Canvas = require "art.canvas"

local STICK = Canvas.grid ".KGFK.\nKSRQPK\n.KrpK.\n.KrpK.\n.KqpK.\n.KrpK.\n.KqoK.\n.KqoK."
local FLAMES = Canvas.grids [[
  ..G...  ....G.  ...G..  .G....
  ..GF..  ...F..  ......  ......
  .FGF..  ..GGF.  ...GF.  ..FG..
  .GHGF.  .FGHF.  ..GHF.  .FHGF.
  FGHHGF  .GHHGF  .GHHGF  FGHHG.
  FHIIHF  FHIIHF  FGIIHF  FHIHGF
  FHWIHF  FHIWHF  FHWWHF  FHWIHF
  .GIIG.  .GIIG.  .GIIG.  .GIIG.
]]

local torches = {}
for index, flame in ipairs(FLAMES) do
  torches[index] = Canvas.new(16, 16):stamp(STICK, 5, 8):stamp(flame, 5, 0)
end

-- Each digit is the frame in which that pixel cracks.
local FRACTURE = Canvas.grid [[
  ....5......4....
  ....4......4..5.
  .5...4....3..5..
  ..5..3....344...
  ...443...2......
  ......2..2......
  ......2.1.....55
  54.....11...34..
  ..433.1.1223....
  .....21..1..4...
  ....3....2...4..
  ....3....2...5..
  ..44.5..3.3...5.
  .5...5..3..44...
  .5......4....5..
  .......5........
]]

local cracks = {}
for stage = 1, 5 do
  local lines = FRACTURE:shaded(function(_, _, at)
    return tonumber(at) <= stage and "K" or "_"
  end)
  -- The pale lip keeps a crack visible on dark rock.
  cracks[stage] = Canvas.new(16, 16):stamp(lines, 0, 1, "X"):stamp(lines, 0, 0)
end

local WARNING = Canvas.grid [[
  .....DD.....
  ....DCCB....
  ....DWWB....
  ...DCWWCB...
  ...DCWWCB...
  ..DCCWWCCB..
  ..DCCWWCCB..
  .DCCCCCCCCB.
  .DCCCWWCCCB.
  DCCCCWWCCCCB
  BBBBBBBBBBBB
]]

local cursor = Canvas.new(16, 16)
for _ = 1, 4 do
  cursor = cursor:stamp(Canvas.grid ".WWWW\nWW...\nW....\nW....\nW....", 0, 0):turned()
end

local BUCKET, HEART, BUBBLE = table.unpack(Canvas.grids [[
  ................  ................  ................
  ......RRRQ......  ................  ................
  ....RR....QQ....  ...DDC....DCC...  ......3333......
  ...R........Q...  ..DWWDC..DCCCB..  ....33222211....
  ...RSSSSSSRRQ...  .DWWDCCCCCCCCCB.  ...32WW222221...
  ..SSaaabbbbbRR..  .DWDCCCCCCCCCCB.  ...3WW2222221...
  ..SabbbbcccccR..  .DDCCCCCCCCCCBB.  ..32W222222221..
  ..RSSSSSSRRRRQ..  .CCCCCCCCCCCCBB.  ..322222222221..
  ..RSWSRRRRRQQP..  ..CCCCCCCCCCBB..  ..322222222231..
  ...SWSRRRRRQP...  ...CCCCCCCCBB...  ..322222222231..
  ...QRRQQQQQPP...  ....BCCCCCBB....  ...1222222341...
  ...SWSRRRRQQP...  .....BCCBBA.....  ...1222233411...
  ....SSRRRRQP....  ......BBBA......  ....11222211....
  ....RSRRRQQP....  .......BA.......  ......1111......
  .....QQQQPP.....  ................  ................
  ................  ................  ................
]])

local PICK = Canvas.grid [[
  ................
  ....srrrrq......
  ...rqqqrrrrq.r..
  .......pqqrrrq..
  .........prrqp..
  .........rqrrq..
  ........rqp.qrq.
  .......rqp..prq.
  ......rqp....rq.
  .....rqp.....rq.
  ....rqp......rp.
  ...rqp.......q..
  ..rqp...........
  .rqp............
  .qp.............
  ................
]]

local WATER = Canvas.grid "..24W2221..\n12222211111\n.....21....\n.....1....."

---@param lit Colour
---@param rim Colour
---@param shade Colour
---@param well Colour
---@return Canvas
local function slot(lit, rim, shade, well)
  return Canvas.new(22, 22):fill(function(x, y)
    local dx, dy = math.min(x, 21 - x), math.min(y, 21 - y)
    local depth, upper = math.min(dx, dy, dx + dy - 2), x + y < 21
    if depth < 0 then
      return nil
    end
    if depth == 0 then
      return "K"
    end
    if depth == 1 then
      return x + y < 9 and lit or upper and rim or shade
    end
    if depth == 2 then
      return upper and "Ka" or "bc"
    end
    return well
  end)
end

return {
  torch = Canvas.strip(torches),
  torch_icon = torches[1],
  warning = Canvas.new(16, 16):stamp(WARNING, 2, 2):outlined("K"),
  cracks = Canvas.strip(cracks),
  cursor = cursor,
  chip = Canvas.strip(Canvas.grids [[
    .WW.  ....  ....  ....
    WWSS  WWS.  .WS.  .S..
    WSSY  WSY.  .SY.  ....
    .YY.  .Y..  ....  ....
  ]]),
  wood_pick = PICK:outlined("K"),
  bucket = BUCKET:outlined("K"),
  water_bucket = BUCKET:outlined("K"):stamp(WATER, 2, 5),
  heart = HEART:outlined("K"),
  bubble = BUBBLE:outlined("c"),
  slot = slot("R", "Q", "P", "ab"),
  slot_chosen = slot("I", "H", "G", "b"),
}
