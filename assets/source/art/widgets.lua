-- The shared widgets. Frames are 24x24 nine-slices with a 6 pixel border.

local Canvas = require "art.canvas"
local shapes = require "art.shapes"

---Grows a 13x13 drawing to full size by repeating its middle row and column.
---@param small Canvas
---@return Canvas
local function nine_slice(small)
  return Canvas.new(24, 24):fill(function(x, y)
    return small:get(x < 18 and math.min(x, 6) or x - 11, y < 18 and math.min(y, 6) or y - 11)
  end)
end

local PANEL, BUTTON, HOVER, DOWN, FIELD = table.unpack(Canvas.grids [[
  .KKKKKKKKKKK.  ..KKKKKKKKK..  ..HHHHHHHHH..  .............  .............
  KIHHsssssHHGK  .KeeeeeeeeeK.  .HfffffffffH.  ..GGGGGGGGG..  .KKKKKKKKKKK.
  KHGKKKKKKKGFK  KeddddddddddK  HfeddddddddeH  .GKKKKKKKKKG.  KKKKKKKKKKKKc
  KHKbbbbbbbKFK  KdccccccccccK  HeddddddddddH  GKaaaaaaaaaaG  KKKKKKKKKKKKc
  KsKbaaaaaaKqK  KdccccccccccK  HeddddddddddH  GabbbbbbbbbbG  KKKKKKKKKKKKc
  KsKbaaaaaaKqK  KdccccccccccK  HeddddddddddH  GabbbbbbbbbbG  KKKKKKKKKKKKc
  KsKbaaaaaaKqK  KdccccccccccK  HeddddddddddH  GabbbbbbbbbbG  KKKKKKKKKKKKc
  KsKbaaaaaaKqK  KdccccccccccK  HeddddddddddH  GabbbbbbbbbbG  KKKKKKKKKKKKc
  KsKbaaaaaaKqK  KdccccccccccK  HeddddddddddH  GabbbbbbbbbbG  KKKKKKKKKKKKc
  KHKaaaaaaaKFK  KccccccccccbK  HdddddddddccG  GabbbbbbbbbbG  KKKKKKKKKKKKc
  KHGKKKKKKKGFK  KbbbbbbbbbbbK  GcccccccccccG  GabbbbbbbbbcG  KKKKKKKKKKKKc
  KGFFqqqqqFFFK  .KbbbbbbbbbK.  .GcccccccccG.  .GcccccccccG.  cKKKKKKKKKKcd
  .KKKKKKKKKKK.  ..KKKKKKKKK..  ..GGGGGGGGG..  ..GGGGGGGGG..  .ddddddddddd.
]])

local KNOB = Canvas.grid [[
  .KKKKKK.
  KIIIIHGK
  KIHHHHGK
  KIHHHHGK
  KHHFFHGK
  KHHIIHGK
  KHHFFHGK
  KHHIIHGK
  KHHFFHGK
  KHHIIHGK
  KHHHHGGK
  KGGGGGFK
  KFFFFFFK
  .KKKKKK.
]]

local CHECK = Canvas.grid [[
  ..........
  ........k.
  .......kj.
  ......kji.
  .kk..kji..
  .jjkkji...
  ..jjji....
  ...ji.....
  ..........
  ..........
]]

local SPROUT = Canvas.grid [[
  .....................kkkkkk.
  ..................kkkkkkjjj.
  ................kkkkjjjjjji.
  ...............kkkjjjjkjjji.
  kkkkkk.........kkjjjkkjjjii.
  kkkkkkkk......kkjjjkjjjjii..
  jkjjjjkkkk....kjjjkjjjiiii..
  jjjkkjjjjkk...kjjkjjiiiih...
  .jjjjkkjjjj...jjkjiiiihh....
  .ijjjjjkjjjj..jkiiihhh......
  ..iiijjjkjji.jkihhh.........
  ...hiiiiikii.ki.............
  .....hhhhijkjji.............
  ...........jji..............
  ............ji..............
  ............ji..............
  ............ji..............
  ...........jjih.............
  ...........jiih.............
]]

---@return Canvas
local function icon()
  local canvas = Canvas.new(32, 32):ellipse(16, 29, 14, 11, function(x, y)
    return y > 30 and "_" or shapes.tone("nopqr", shapes.light((x - 15.5) / 14, (y - 28) / 11))
  end)
  for _, at in ipairs { { 8, 25 }, { 18, 27 }, { 21, 23 }, { 12, 28 } } do
    canvas:rect(at[1], at[2], 2, 1, "s"):rect(at[1], at[2] + 1, 3, 1, "o")
  end
  return canvas:rect(13, 21, 5, 1, "o"):stamp(SPROUT, 2, 2):outlined("K")
end

return {
  panel = nine_slice(PANEL),
  button = nine_slice(BUTTON),
  button_hover = nine_slice(HOVER),
  button_down = nine_slice(DOWN),
  field = nine_slice(FIELD),
  knob = KNOB,
  check = CHECK:outlined("K"),
  icon = icon(),
}
