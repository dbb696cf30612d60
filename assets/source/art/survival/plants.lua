-- Small plants that stand on the ground, six to a biome.

local Canvas = require "art.canvas"
local Random = require "art.random"

---Blades that fan out from one root, the tallest in the middle.
---@param seed integer
---@param height number
---@param tones string Three colours from dark to light.
---@return Canvas
local function tuft(seed, height, tones)
  local canvas, random = Canvas.new(16, 16), Random.new(seed)
  for order, blade in ipairs { -2, 2, 0, -3, 3, -1, 1 } do
    local length = math.floor(height * random:range(0.75, 1.1) * (1 - math.abs(blade) * 0.15))
    local lean = blade * 0.9 + random:range(-0.9, 0.9)
    for up = 0, length do
      local along = up / length
      local tone = (order > 3 and 2 or 1) + (along > 0.5 and 1 or 0)
      local x = 7.5 + blade * 1.3 + lean * along * along
      canvas:rect(x, 15 - up, along < 0.3 and 2 or 1, 1, tones:sub(tone, tone))
    end
  end
  return canvas
end

---@param picture Canvas
---@param behind Canvas?
---@return Canvas
local function stand(picture, behind)
  local canvas = behind or Canvas.new(16, 16)
  return canvas:stamp(picture, (16 - picture.width) // 2, 16 - picture.height)
end

local DAISIES, POPPIES, LUPINS, BLOOM = table.unpack(Canvas.grids [[
  ...........  ...........  ...x.......  .....H.....
  ..WW.......  ......DCC..  ..xxw......  ..C..GH....
  .WHHW......  .....DCKCB.  ...wv......  ..DC.G..DC.
  .WHGS......  .....CCCBB.  ..xxwv..x..  ...DCCDCB..
  ..SS....W..  .DC...BBB..  ..xwv..xxw.  .H..BCCB...
  ...i...WHS.  DCKB...i...  .xxwwv..wv.  .GDC.CB.DH.
  ...i....S..  .BB....i...  ..wvv..xwwv  ..BCCDCCB..
  ...i.j..i..  ..i...i.jj.  ...i....wv.  ....BBA....
  jj.ij...i..  ..i...ijji.  ...i....i..  ZZ...l...ZZ
  .jii...i.j.  ...i..ii...  .j.i.j.i...  lZZZ.l.ZZlJ
  ...h...hj..  ...h..h....  ..jhj..h...  .JllZJZllJ.
  ...h...h...  ...h..h....  ...h...h...  ...JJJJJ...
]])

local TOADSTOOL, STUMP, BERRIES, STONES = table.unpack(Canvas.grids [[
  .............  .............  .....jj......  .............
  ...DDCC......  ...rssssr....  ...jjjiij....  .............
  .DDWWCCCB....  ..rsrqqrsq...  ..jjiCDiih...  ....YYYX.....
  DCCWCCWCBB...  ..qrsssrqo...  .jjiiBCihhi..  ..YYXXXXV....
  CWCCCCCBBA...  ..rqpqppoo.j.  .jCDiiihCChh.  .YXXXXXVVU...
  .BBBAAAAA....  ..rqpqpopojj.  jiBCihihBBhg.  .XXXXVVVUU...
  ....sr...DCB.  ..jjpqpopoi..  iiiihhCChhhgg  YXXVVVVUUTYX.
  ...Wzs..DWCBA  .jiiipqopoo..  .hihhhBBhggg.  XVVVVUUUTYXVU
  ...Wzs....s..  rihqpoqpoono.  ..ghgggggng..  VUUUUUTTTVUUT
]])

local BARREL, PRICKLY, TWIGS, SKULL = table.unpack(Canvas.grids [[
  .............  .......xy....  ......r......  .............
  .............  ......887....  ..r...q...r..  .............
  .....yHx.....  .x...88976...  ..q..rq..q...  W...........S
  ....xxyxw....  887..87776...  ...q..q..q.r.  WY.........YY
  ...8876766...  8976..776h...  r..q..p.qqq..  .WY.WWWWS.YY.
  ..8987696h6..  .776.887h.87.  .qq.p.p.p....  ..YWWWWWSSX..
  ..8786767h6..  ..6h88776.976  ...pp.pp...r.  ....WWWWSS...
  ..9786769hh..  ....89776h76h  .....ppo.qq..  ....PPWSPP...
  ..878696h6h..  ....87796hh..  ..rq..opp....  ....WPWSPY...
  ..778676h6g..  ....7776hh...  ....ppo......  .....WWSY....
  ...66h6hhg...  .....66hg....  ......o......  .....WXYX....
]])

local SPIKE, CRYSTALS, CAPS, MONSTERA = table.unpack(Canvas.grids [[
  ....X........  ......W......  .............  ....ZZZl.....
  ....XU.......  .....W32.....  .............  ..ZZkZZlll...
  ....XU.......  .....4321....  ...44332.....  .ZZ.ZkZl.lJ..
  ...XXU.......  .....4321....  .44W333221...  .Z.ZZkll..J..
  ...XVU.......  .W...4321....  4333334221e..  ..ZZ.kl.lJ...
  ...XVUT......  .43..4W21..4.  3221111eeed..  ..Z.ZZllJ.ZZ.
  ...VUUT...X..  .432.4321.43e  ..ddcfcdd....  .....ZlJ.ZkZl
  ..XXVUT...XU.  .432e4321432e  ....Sf.......  ZZZ...l.ZZlJl
  ..XVVUT..XVU.  ..32e3321321e  ....Sf...432.  ZkZZ..l..l..J
  ..XVVUUT.XVT.  ..321e21e32e.  ...SSf..4321e  l.lZl.J.lJ...
  .XVVUUUTXVUT.  ...21e21e21e.  ...Sf.....f..  ..J.lJJ.J....
  .XVVVUUTVVUUT  ..XVUd1edVUT.  ...Sf....Sf..  .....JJJ.....
  XVVUUUTTVUUTT  .XVUUUTTVUUTT  ..SSfe...Sf..  .....JJE.....
]])

local SAPLING = Canvas.grid [[
  .....W.....
  ....WW4....
  ...WW443...
  ....6hg....
  ...WWh44...
  ..WWW4443..
  .W6h4hg3gg.
  ...6hhgg...
  ..WWhWg44..
  .WWW4444g3.
  W6h6hhggggg
  .....o.....
]]

local SNOWED = { Y = "W", X = "4", V = "f", U = "e", T = "d" }
local AMETHYST = { ["4"] = "xS", ["3"] = "wR", ["2"] = "w", ["1"] = "v", e = "u", d = "t" }
local BROWN_TOADSTOOL = TOADSTOOL:recoloured { D = "s", C = "r", B = "q", A = "p", W = "z" }
local BLUE = { x = "3", w = "1", v = "d1" }

local FADED = { h = "p", i = "qF", j = "rG", k = "sH" }
local WITHERED = { g = "n", h = "pT", i = "qV", j = "rX", k = "sY" }
local DRY, DEAD = "qrs", "VXY"

return {
  plains_plants_autumn = Canvas.strip {
    tuft(1, 7, DRY),
    tuft(2, 11, "qrG"),
    stand(BROWN_TOADSTOOL),
    tuft(3, 5, "FGH"),
    tuft(4, 8, DRY),
    stand(LUPINS:recoloured(FADED)),
  },
  plains_plants_winter = Canvas.strip {
    tuft(1, 5, DEAD),
    tuft(2, 10, "qrY"),
    stand(TWIGS),
    tuft(3, 4, DEAD),
    tuft(4, 3, DEAD),
    tuft(5, 7, "qrY"),
  },
  forest_plants_autumn = Canvas.strip {
    tuft(5, 8, DRY),
    stand(TOADSTOOL),
    stand(BERRIES:recoloured(FADED)),
    tuft(6, 12, "pFG"),
    stand(STUMP:recoloured(FADED)),
    stand(BROWN_TOADSTOOL),
  },
  forest_plants_winter = Canvas.strip {
    tuft(5, 6, DEAD),
    stand(TWIGS),
    stand(BERRIES:recoloured(WITHERED)),
    tuft(6, 10, "qrY"),
    stand(STUMP:recoloured(WITHERED)),
    tuft(7, 4, DEAD),
  },
  plains_plants = Canvas.strip {
    tuft(1, 7, "ijk"),
    tuft(2, 11, "ijk"),
    stand(DAISIES),
    tuft(3, 5, "ijk"),
    stand(POPPIES, tuft(4, 3, "hij")),
    stand(LUPINS),
  },
  forest_plants = Canvas.strip {
    tuft(5, 8, "hij"),
    stand(TOADSTOOL),
    stand(BERRIES),
    tuft(6, 12, "hij"),
    stand(STUMP),
    stand(LUPINS:recoloured(BLUE)),
  },
  jungle_plants = Canvas.strip {
    tuft(7, 13, "lZk"),
    stand(MONSTERA),
    stand(BLOOM),
    tuft(8, 9, "JlZ"),
    stand(LUPINS:recoloured { x = "H", w = "G", v = "F" }, tuft(9, 6, "JlZ")),
    tuft(10, 14, "JlZ"),
  },
  desert_plants = Canvas.strip {
    tuft(11, 7, "pqr"),
    stand(BARREL),
    stand(TWIGS),
    stand(PRICKLY),
    tuft(12, 9, "678"),
    stand(SKULL),
  },
  mountain_plants = Canvas.strip {
    tuft(13, 6, "678"),
    stand(STONES),
    stand(DAISIES:recoloured { i = "6", j = "7" }),
    tuft(14, 9, "qrs"),
    stand(STONES:cropped(0, 1, 9, 6), tuft(15, 8, "h67")),
    stand(LUPINS:recoloured(BLUE), tuft(16, 4, "h67")),
  },
  snowy_plants = Canvas.strip {
    tuft(17, 7, "efW"),
    stand(SAPLING),
    stand(TWIGS:recoloured { r = "W", q = "p", p = "o" }),
    stand(STONES:recoloured(SNOWED)),
    tuft(18, 9, "pqs"),
    stand(BERRIES:recoloured { j = "W", i = "4", h = "6" }),
  },
  cave_plants = Canvas.strip {
    stand(SPIKE),
    stand(CAPS),
    stand(CRYSTALS),
    stand(BROWN_TOADSTOOL),
    stand(STONES),
    stand(CRYSTALS:recoloured(AMETHYST)),
  },
}
