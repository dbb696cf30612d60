-- The small things that are picked up, opened or broken, and the dialogue's frame.

local Canvas = require "art.canvas"
local parts = require "art.examples.lantern.parts"

local HEART, EMPTY = table.unpack(Canvas.grids [[
  .DDC.CCB.  .QQP.QQP.
  DWWCCCCCB  QbbbQbbbP
  DWCCCCCCB  QbbbbbbbP
  CCCCCCCBB  PbbbbbbbP
  .CCCCCBB.  .PbbbbbP.
  ..CCCBB..  ..PbbbP..
  ...BBA...  ...PbP...
  ....A....  ....P....
]])

local KEY = Canvas.grid [[
  .IIH........
  IHGHH.......
  IG.GIIIHHHHG
  HG.HGFFFHFHF
  HHHHF...G.GF
  .GFF........
]]

local CHESTS = Canvas.grids [[
  ..............  .HHqqqqqqqqGF.
  ..............  HGnnnnnnnnnnGF
  ..............  HGnoooooooonGF
  .IHrrrrrrrrHG.  HGnoooooooonGF
  IHrssrrrrrrqHG  GFFFFFFFFFFFFF
  HGrrrrrrrqqqGF  HKKKKKKKKKKKKF
  HGqqqqqqqqqqGF  HmKKKKKKKKKKmF
  HGpppIHHGpppGF  HmmmmmmmmmmmmF
  GFFFFHKKGFFFFF  IHHHHHHHHHGGGF
  HGnnnHHKFnnnGF  HGpppHKKGpppGF
  HGqqqGFFFqqpGF  HGqqqGFFFqqpGF
  HGqqqqqqqpppGF  HGqqqqqqqpppGF
  GFooooooooooFF  GFooooooooooFF
]]

local POT = Canvas.grid [[
  ...zOOOON...
  ..zmmmmmmN..
  ..OnmmmmnM..
  ...OOONNM...
  ..NMLLLLLL..
  .OzOONNNNML.
  OzOONNNNNMML
  OszNszNssMrL
  NOsNNsNMrMML
  NNNNNNMMMMLL
  .MNNMMMMMLL.
  ..LMMLLLLL..
]]

local ALERT = Canvas.grid "WIH\nIHH\nIHG\nHHG\n.G.\n...\nIHG\nHGG"
local MORE = Canvas.grid "IIHHHHG\n.HHHHG.\n..HHG..\n...G..."

local CORNER = Canvas.grid [[
  ..KKKK..
  .KIHHGKK
  KIHKKHss
  KHKIHKpp
  KHKHGKKK
  KGHKKbbb
  .KspKbaa
  .KspKbaa
]]

local panel = Canvas.new(24, 24):fill(function(x, y)
  return CORNER:get(math.min(x, 23 - x, 7), math.min(y, 23 - y, 7))
end)

---@param grid Canvas
---@return Canvas prop 16 pixels square.
local function standing(grid)
  local canvas = Canvas.new(16, 16):stamp(grid, 8 - grid.width // 2, 14 - grid.height)
  return parts.grounded(canvas, grid.width / 2 + 1, 2.5)
end

return {
  heart = parts.inked(HEART),
  heart_empty = parts.inked(EMPTY),
  key = parts.inked(KEY),
  chest = Canvas.strip { standing(CHESTS[1]), standing(CHESTS[2]) },
  pot = standing(POT),
  alert = parts.inked(ALERT),
  more = parts.inked(MORE),
  panel = panel,
}
