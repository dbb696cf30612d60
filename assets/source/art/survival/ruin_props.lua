-- The small things that furnish the structures. A row of pictures is a tile's variants.

local Canvas = require "art.canvas"
local Random = require "art.random"
local relief = require "art.survival.relief"

local images = {}

---@param pictures Canvas[]
---@param line? string
---@return Canvas
local function variants(pictures, line)
  for index, picture in ipairs(pictures) do
    pictures[index] = relief.standing(picture, line, 1)
  end
  return Canvas.strip(pictures)
end

---@param count integer
---@param draw fun(tile: Canvas, random: Random, index: integer): Canvas?
---@return Canvas
local function tiles(count, draw)
  local drawn = {}
  for index = 1, count do
    local tile = Canvas.new(16, 16)
    drawn[index] = draw(tile, Random.new(index * 13), index) or tile
  end
  return Canvas.strip(drawn)
end

local POTS = Canvas.grids [[
  ......  ..5555  ......
  ......  ...422  ......
  ..5555  ...454  ......
  ...222  .44454  ....55
  ..4554  4..454  ..5544
  .45544  4.4554  ..2222
  455444  .45544  .45544
  676767  .66666  455444
  454444  .47474  457447
  444443  .66666  446446
  344433  .44443  444443
  .34333  ..4433  344333
  ..3332  ...332  .33332
  ..4433  ..4433  ..2222
]]
for index, half in ipairs(POTS) do
  local tones = ({ "m L M N O n z", "m q r s z c 1", "m g 6 7 9 G I" })[index]
  images["pot_" .. index] = relief.standing(relief.toned(relief.whole(half), tones), "K", 1)
end

images.old_bones = variants(Canvas.grids [[
  ..............  ..............  ....WWzY......
  ..WWzY........  ..............  ...WWzzYX.....
  .WWzzYX.......  ....z.z.z.....  ...WKzKYX.....
  .WKzKYX.......  ...zYzYzYz....  ...zzKYYX..W..
  .zzKYYX.....Wz  ...Y.Y.Y.Y..W.  .W..zYzX..zY..
  ..zYzX.WzzzzY.  Wz.X.X.X.X.zY.  .YzWzzYWzzY.Wz
  ..Y.Y..YX...YX  .YzzYzYzYzzX..  zY.YXzzzYXzzYX
]])

images.fallen_stones = variants(
  Canvas.grids [[
  ..............  ....YYXXV.....  ..............
  ..YYYXX.......  ....XVVVU.....  ..............
  ..XXVVU.......  ....VUUUT.....  .......jiYXX..
  ..XVVUT..YXV..  .YYXXT.YXXXV..  ..YX...XhVVU..
  X.VUUTT..XVU.V  .XVVUT.XVVUT.X  .XVUT..VUUUT.V
]],
  "P"
)

images.barrel = variants {
  relief.toned(
    relief.whole(Canvas.grid [[
      ..5555
      .44244
      .RRQQQ
      .QPPPP
      454245
      454244
      454244
      444244
      444243
      344243
      .RRQQQ
      .QPPPP
      .34233
      ..3232
    ]]),
    relief.WOOD
  ),
  Canvas.grid [[
    ssrssssrrsrrrq
    rQpppppppppoQp
    ronnnnnnnnrqop
    roqqqqqqqrqpop
    roppppppsqpoop
    ronnnnnrqpnnop
    roqqqqrqpoqqop
    ropppsqpopppop
    ronnrqpnnnnnop
    roqrqpoqqqqqop
    rorqpoppppppop
    rQrrrrrrrrrrQp
    qppppppppppppo
  ]],
}

images.gravestone = variants(
  Canvas.grids [[
  ....YYYX....  ....YXV.....  ............
  ..YYXXXXVV..  ....XVU.....  ............
  .YXXXXXXVVU.  .YYYXVXXXV..  ..jjiX......
  .YXXXTTXVVU.  .XVVVVVVVU..  .jihXXV.....
  .YXXTXXTVVU.  .UTTXVUTTT..  .iXhXXVV..V.
  .YXXXTTYVVU.  ....XVU.....  .YXXXXTVVVU.
  .XXXXXXXVVU.  ....XVU.....  .YXTTXVTVVU.
  .XXTTTTTTVU.  ....XVU.....  .XXXXXVVTVU.
  .iXXXXXVVVU.  ....jVU.....  .XXTTTTVVVU.
  .ihTTTTVVUU.  ...jihUi....  .XXXXVVVViU.
  jihXVVVVUihi  .YXihVVhUT..  .XVVVVVUihhi
]],
  "P"
)

images.floor_spikes = variants(Canvas.grids [[
  ..W........W..  ......W.......
  ..S...W....S..  .W....S....C..
  ..SQ..S....SQ.  .S....SQ...BQ.
  .SRQ..SQ..SRQ.  .SQ..SRQ..SBQ.
  .SRQ.SRQ..SRQ.  SRQ..SRQ..SRQ.
  .SRQ.SRQ..SRQ.  SRQ..SMQ..SRQ.
  SRMQPSRQP.SRMP  SRQP.SRQP.SRQP
  RRQQPRRQPRRQQP  RMQPRRQQPRRQQP
  QQPPPQQPPQQPPP  QQPPQQPPPQQPPP
]])

images.gold_heap = variants(
  Canvas.grids [[
  ......IH......  ..........IHG.
  ....HIHGG.....  ..........HGF.
  ...IHGHGFG....  ....IH.....G..
  ..HHGCBHGFG...  ..HIHGG...HGF.
  .IHGHBAGFGFF..  .IHG21GFHGGFG.
  HGHGFGHGGFGFMF  HGHGHGFGGFGFMF
]],
  "n"
)

images.old_anvil = variants {
  Canvas.grid [[
    SSSSSSSRRRRRRQ
    .QRRRRRQQQQQQP
    ...PQQQQQQPPP.
    ......QQPP....
    .....RQQPPP...
    ...RRQQQQPPPP.
    ...srrrrqqqqp.
    ...rqpqqpqppo.
    ...rqpqqpqppo.
    ..rqqpqppqppoo
  ]],
}

images.mine_rails = tiles(2, function(tile, _, index)
  tile:rect(0, 12, 16, 1, "R"):rect(0, 13, 16, 1, "P"):rect(index * 5, 12, 3, 1, "M")
  for x = 1, 9, 8 do
    tile:stamp(Canvas.grid "rqQqp\nppoon", x, 14)
  end
end)

images.timber_ledge = tiles(2, function(tile, random)
  tile:rect(0, 0, 16, 1, "r"):rect(0, 1, 16, 2, "q"):rect(0, 3, 16, 1, "p"):rect(0, 4, 16, 1, "m")
  tile:rect(random:int(1, 9), 2, 5, 1, "p"):rect(15, 0, 1, 4, "n"):set(2, 1, "P"):set(12, 1, "P")
  tile:stamp(Canvas.grid "mqpom\n.mmm.", 5, 4)
end)

images.ship_mast = tiles(1, function(tile)
  tile:rect(4, 0, 8, 16, "m"):rect(5, 0, 6, 16, "o"):rect(5, 0, 4, 16, "p"):rect(6, 0, 1, 16, "q")
  tile:rect(8, 2, 1, 5, "o"):rect(5, 11, 6, 1, "Q"):rect(5, 12, 6, 1, "P")
end)

images.old_fence = tiles(3, function(tile, _, index)
  tile
    :rect(0, 7, 16, 1, "qV")
    :rect(0, 8, 16, 1, "n")
    :rect(0, 12, 16, 1, "qV")
    :rect(0, 13, 16, 1, "n")
  for x = 2, 10, 8 do
    local top = 3 + (x + index * 3) % 4
    tile:rect(x, top + 1, 4, 16, "n"):rect(x, top + 1, 3, 16, "qV"):rect(x, top + 1, 1, 16, "rX")
    tile:rect(x + 1, top, 2, 1, "sX"):set(x + 1, 8, "P")
  end
end)

images.iron_railing = tiles(1, function(tile)
  tile:rect(0, 4, 16, 1, "R"):rect(0, 5, 16, 1, "P"):rect(0, 13, 16, 1, "P")
  for x = 1, 13, 4 do
    tile:rect(x, 6, 1, 10, "Q"):rect(x + 1, 6, 1, 10, "K"):set(x, 3, "S")
  end
end)

images.hanging_chain = tiles(1, function(tile)
  local link = Canvas.grid ".KRQK.\nKSKKQK\nKRK.QK\nKRKKPK\n.KSQK.\n.KRPK.\n.KRPK.\n.KQPK."
  tile:stamp(link, 5, 0):stamp(link, 5, 8)
end)

images.hanging_rope = tiles(1, function(tile)
  for y = 0, 12, 4 do
    tile:stamp(Canvas.grid "nszqn\nnsqpn\nnqpsn\nnpsrn", 6, y)
  end
end)

images.climbing_ivy = tiles(4, function(tile, random)
  local leaf = Canvas.grid ".jj.\njiih\n.ihg\n..g."
  for y = 0, 15 do
    tile:rect(7.5 + 2 * math.sin(y * math.pi / 8), y, 2, 1, "g")
  end
  for y = 0, 12, 3 do
    tile:stamp(leaf, random:int(1, 4), y):stamp(relief.flipped(leaf), random:int(7, 11), y)
  end
end)

images.cobweb = tiles(2, function(tile, _, index)
  local cx, cy = 5 + index * 2, 9 - index * 2
  local ends = { { 0, 0 }, { 8, 0 }, { 16, 0 }, { 16, 9 }, { 14, 16 }, { 2, 16 }, { 0, 8 } }
  for i, to in ipairs(ends) do
    local next_to = ends[i % #ends + 1]
    for share = 0.4, 0.8, 0.4 do
      local ax, ay = cx + (to[1] - cx) * share, cy + (to[2] - cy) * share
      local bx, by = cx + (next_to[1] - cx) * share, cy + (next_to[2] - cy) * share
      tile:stroke({ ax, ay, bx, by }, 0.5, "QR")
    end
    tile:stroke({ cx, cy, to[1], to[2] }, 0.5, "RS")
  end
end)

images.bookshelf = tiles(4, function(tile, random)
  tile:fill("m")
  for floor = 7, 15, 8 do
    local x = 1
    while x < 14 do
      local cover, height = random:pick { "BA", "dc", "ih", "rq", "vu", "" }, random:int(4, 6)
      if cover ~= "" then
        tile:rect(x, floor - height, 1, height, cover:sub(1, 1))
        tile:rect(x + 1, floor - height, 1, height, cover:sub(2)):set(x, floor - height + 1, "s")
      end
      x = x + 2
    end
    tile:rect(0, floor, 16, 1, "r")
  end
  tile:rect(0, 0, 16, 1, "o"):rect(0, 0, 1, 16, "q"):rect(15, 0, 1, 16, "o")
end)

images.drying_herbs = tiles(3, function(tile, _, index)
  local bunch = Canvas.grid "..r..\n..r..\n.srq.\n.121.\n12123\n12323\n.2.3.\n.3..."
  local tones = { "j i h", "x w u", "H G F", "8 7 6" }
  tile:stamp(relief.toned(bunch, tones[index]), 1, 0):rect(11, 0, 1, 2, "r")
  tile:stamp(relief.toned(bunch, tones[index + 1]), 9, 2)
end)

images.leaded_window = tiles(1, function(tile)
  tile
    :ellipse(8, 7, 7, 7, "n")
    :rect(1, 7, 14, 8, "n")
    :rect(0, 14, 16, 1, "r")
    :rect(0, 15, 16, 1, "o")
  local function glass(x, y)
    return (x == 7 or x == 8 or y == 7) and "p" or (x + y) % 7 < 2 and "4" or y < 7 and "3" or "2"
  end
  tile:ellipse(8, 7, 5, 5, glass):rect(3, 7, 10, 6, glass)
end)

local FLAMES = Canvas.grids [[
  ...1....  ....1...  ..1.....  .....1..
  ...11...  .1.11...  ..11..1.  ....11..
  ..121.1.  ..1121..  .1121...  .1.121..
  .11221..  ..12211.  .12221..  ..12211.
  .122321.  .122321.  .123221.  .123221.
  11233211  11233221  12233211  11233211
  .123321.  .123321.  .123321.  .123321.
]]

---@param holder Canvas
---@param tones string Of the flame, from its edge inward.
---@return Canvas
local function burning(holder, tones)
  return tiles(4, function(tile, _, index)
    local top = 16 - holder.height
    local lit = tile:stamp(holder, 8 - holder.width // 2, top):outlined("K")
    return lit:stamp(relief.toned(FLAMES[index], tones), 4, top - 7)
  end)
end

local BOWL = relief.whole(Canvas.grid [[
  555555
  .44343
  ..3333
  ....43
  ....54
  ....43
  ..5544
  .43333
]])
local BRACKET = relief.toned(
  relief.whole(Canvas.grid [[
  5555
  .4.4
  .343
  ...4
  ...4
  ..43
  ...3
]]),
  relief.IRON
)
images.brazier = burning(relief.toned(BOWL, "m L F G H"), "C G I")
images.tide_lamp = burning(relief.toned(BOWL, relief.SEA), "1 3 W")
images.ghost_light = burning(BRACKET, "6 8 W")
images.wall_sconce = burning(BRACKET, "C G I")

images.candles = tiles(4, function(tile, _, frame)
  for i, candle in ipairs { { 3, 4 }, { 7, 7 }, { 11, 3 } } do
    local x, top = candle[1], 16 - candle[2]
    tile:rect(x, top, 1, 8, "W"):rect(x + 1, top, 1, 8, "s"):rect(x - 1, 15, 4, 1, "z")
    tile
      :rect(x, top - 2, 2, 2, "G")
      :set(x, top - 1, "I")
      :set(x + (frame + i) % 4 // 2, top - 3, "H")
  end
end)

images.miners_lamp = tiles(1, function(tile)
  local lamp = "...Q..\n...P..\n..RQ..\n.RQQP.\nRQQQPP\nQIWHGP\nQHIHGP\nQGHGFP\nRQQQPP"
  return tile:stamp(Canvas.grid(lamp), 5, 0):outlined("K")
end)

local DART_TRAP, TABLET, LETTER = table.unpack(Canvas.grids [[
  .555555  ...5555  .......
  5444444  .554444  .......
  5422444  5444444  .......
  5411124  5466466  .WWWWzz
  5416114  5444444  .WqqzqW
  5441145  5464666  .WWWWWW
  5444445  5444444  .WqzqqW
  5433432  5466646  .zzzzzs
  5441111  5444444  5555555
  5417171  5464466  .222222
  5411111  4444444  .....43
  4441717  4333333  .....43
  .433333  5555555  .....43
  ..22222  4333333  ...5544
]])
images.dart_trap = relief.standing(relief.toned(relief.whole(DART_TRAP), "K T U V X C Y"), "K", 1)
images.carving = relief.standing(relief.toned(relief.whole(TABLET), "P T V X Y 1 4"), "K", 1)
images.lectern = relief.standing(relief.toned(relief.whole(LETTER), relief.WOOD), "K", 1)
images.air_clam = tiles(4, function(tile, _, frame)
  local shell = relief.whole(Canvas.grid "....545\n..54545\n.545454\n5454444\n4333333")
  local gape = ({ 1, 2, 4, 3 })[frame]
  shell = relief.toned(shell, "t u v x y")
  tile:rect(3, 11 - gape, 10, gape + 1, "t"):ellipse(8, 10, 2, 2, "W"):set(9, 11, "3")
  return tile:stamp(shell, 1, 6 - gape):stamp(shell:turned():turned(), 1, 11):outlined("K")
end)
images.trap_dart = Canvas.grid "CB......R..\n.CsrrrrqSSW\nBA......Q.."

return images
