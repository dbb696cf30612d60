-- What the explorer can wear: the drawn parts, and the colours of the limbs.

local Canvas = require "art.canvas"
local ramp = require "art.survival.ramp"

---Each list of colours has the far limb's, then the near one's.
---@class SurvivalOutfit
---@field head Canvas[] From the side, then from behind.
---@field body Canvas[] Likewise.
---@field sleeve Colour[]
---@field forearm Colour[]
---@field hand? Colour[] The forearm's if absent.
---@field thigh Colour[]
---@field shin? Colour[] The thigh's if absent.
---@field boot Colour[]
---@field shadow table<Colour, Colour> What the near arm's shadow makes of the body.

---By the start of their images' names.
---@type table<string, SurvivalOutfit>
return {
  player = {
    head = Canvas.grids [[
      ...sssrr....  ...sssrrr...
      ..szssrrrq..  ..szssrrrq..
      ..ssrrrrrq..  ..ssrrrrrq..
      ..BCCBBBBA..  ..BCCBBBBA..
      ssssrrrrrrqq  ssssrrrrrrqq
      .nooOOOOOOO.  ..nnnnnnnn..
      .oopyzKzzKz.  .yopppooonO.
      .oyoyzKzzKz.  .yoppoooonO.
      ..oyyxzzzzy.  ..oooooonn..
      ...Oyyyyyy..  ...OyyyOO...
    ]],
    body = Canvas.grids [[
      .jih.CDCCB.  ..CDCCBB..
      jiihBCCCBB.  .jjjiiiih.
      rqqp221B21.  2iiihhhhg1
      rqqp222221.  2srrrrqqp1
      qHqp222211.  2rqpHGppo1
      qqpp11111e.  .rqqqqqpo.
      .ppoooHGon.  .oppppoon.
      ....dddccc.  .ddddcccc.
    ]],
    sleeve = ramp "e 4",
    forearm = ramp "Oy z",
    thigh = ramp "c d",
    boot = ramp "o q",
    shadow = { ["2"] = "e1" },
  },
  player_armour = {
    head = Canvas.grids [[
      .BCDDC......  .....DC.....
      BCB.WSSRR...  ...WSCBRR...
      BA.WWSSRRQ..  ..WWSCBRRQ..
      A.SWSSRRRRQ.  .SWSSBARRQQ.
      .GHHHHHGGGGF  .HHHHGAGGFF.
      .RSRQOOORQO.  .SSRRRRRQQP.
      .RSRQzKzRKz.  .SSRRRRRQQP.
      .RRRQzKzzKz.  .RRRRRRQQQP.
      .QRRQxzzzzy.  .QRQRQRQQPP.
      ..QQPyyyyy..  ...QPQPQP...
    ]],
    body = Canvas.grids [[
      .jih.SSRRQ.  ..SSRRRQ..
      jiihRSSSSRQ  Wjjjiiiih.
      rqqpRRRWSRQ  SiiihhhhgQ
      rqqpRRRSSRQ  RsrrrrqqpQ
      qHqpQRRRRQ.  RrqpHGppoP
      qqppoooHGn.  .rqqqqqpo.
      .ppBCCBCBA.  .BppppooA.
      ...BCBBBBA.  .CCBBBBAA.
    ]],
    sleeve = ramp "Q W",
    forearm = ramp "Q S",
    hand = ramp "o r",
    thigh = ramp "P Q",
    shin = ramp "Q R",
    boot = ramp "Q S",
    shadow = { R = "P" },
  },
  player_summer_clothes = {
    head = Canvas.grids [[
      ............  ............
      ...WWWWSS...  ...WWWWSS...
      ..WWWWWWSR..  ..WWWWWWSR..
      ..78877766..  ..78877766..
      WWWWWWWWSSSR  WWWWWWWWSSSR
      .nooOOOOOOO.  ..nnnnnnnn..
      .ooaaaeaaea.  .yopppooonO.
      .oyoyaaazaa.  .yoppoooonO.
      ..oyyxzzzzy.  ..oooooonn..
      ...Oyyyyyy..  ...OyyyOO...
    ]],
    body = Canvas.grids [[
      .jih.WWyyW.  ..WWWWSS..
      jiihHHHWyG.  .jjjiiiih.
      rqqpHHHHWG.  HiiihhhhgG
      rqqpHHHCHG.  CsrrrrqqpG
      qHqpCHHHHC.  HrqpHGppoC
      qqppHHHCGG.  .rqqqqqpo.
      .ppGGGGGGF.  .GppppooF.
      ....777666.  .77776666.
    ]],
    sleeve = ramp "F I",
    forearm = ramp "Oy z",
    thigh = ramp "6 7",
    shin = ramp "Oy z",
    boot = ramp "p r",
    shadow = { H = "G" },
  },
  player_winter_clothes = {
    head = Canvas.grids [[
      ....xxww....  ....xxww....
      ..xxxwwwWW4.  ..xxxwwwwv..
      .xxwwwWWWWW4  .xxxwwvwwvv.
      .xwwwWW44443  Wxxwwwvwwvv4
      xwwwWW4oooo3  Wxwwwwvwwvv4
      wwwvW4OOOOO.  Wwwwwwvwvvu3
      wwwvW4KzzKz.  4wwwwvvvvvu3
      vwvvW4KzzKz.  4vwwvvvvvuu3
      .vvu44xzzzx.  .4vvvvvuuu3.
      ..uuW44yyy4.  ...uuuuuu...
    ]],
    body = Canvas.grids [[
      .jihvWWW443  .WWWW4443.
      jiihwwwwHvu  xjjjiiiihv
      rqqpwwwwvvu  xiiihhhhgv
      rqqpwwwwHvu  wsrrrrqqpv
      qHqpwwwwvvu  wrqpHGppou
      qqppvvvvHvu  wrqqqqqpou
      .ppvvvvvvuu  vvppppoouu
      ...WWWW4443  WWWW444433
    ]],
    sleeve = ramp "u w",
    forearm = ramp "u w",
    hand = ramp "3 W",
    thigh = ramp "b c",
    boot = ramp "f 4",
    shadow = { w = "u", v = "u" },
  },
  player_ember_armour = {
    head = Canvas.grids [[
      .H.......H..  .H........H.
      .GG.QQPP.GF.  .GG.QQPP.GF.
      ..FQRQQPPF..  ..FQRQCPPF..
      ..QRQQPPPPm.  .QRQQPCPPPm.
      .CCCGGHHGGCB  .CCCGGHGCCB.
      .QQPPmmmmmm.  .QQQPPCPPmm.
      .QQPmIHmIHm.  .QQPPPCPPmm.
      .QPPmHGmHGm.  .QPPPPBPmmm.
      .PPPPmmPmmP.  .PQPQPmPmmm.
      ..PPmPCPCP..  ...PmPmPm...
    ]],
    body = Canvas.grids [[
      .jih.QRQQP.  ..QQQPPP..
      jiihCGQQPGC  Gjjjiiiih.
      rqqpPPCHCPm  QiiihhhhgP
      rqqpPPPGPPm  PsrrrrqqpP
      qHqpPPPCPm.  PrqpHGppom
      qqppCCGHGB.  .rqqqqqpo.
      .ppPQPPQPm.  .PppppooP.
      ...BCBBCBA.  .CBCBBCBA.
    ]],
    sleeve = ramp "B G",
    forearm = ramp "P Q",
    hand = ramp "B C",
    thigh = ramp "m P",
    shin = ramp "P Q",
    boot = ramp "B C",
    shadow = { P = "m" },
  },
  player_diving_helm = {
    head = Canvas.grids [[
      ....zOON....  ....zOON....
      ..OzzOONNM..  ..OzzOONNM..
      .OzWOOHHHGM.  .OzWOOONNMM.
      .OzOOH4W33G.  .OzOOONNNMM.
      OOHGOH4K3K2G  HOOOOHGNNMMG
      NOGFNH3K3K2F  GNOONGFNMMLF
      NNNNNG33221F  .NNNNNNMMML.
      .NNMMMG211F.  .NNMMMMMMLL.
      .MMMMLLFFF..  ..MMMMLLLL..
      .HHGHGGFGFF.  .HHGHGGFGFF.
    ]],
    body = Canvas.grids [[
      .SRQ.ONNMM.  ..ONNNMM..
      SWRQ877776.  .SWRQSWRQ.
      SSRQ777776.  7SSRQSSRQ6
      HHGF777766.  7HHGFHHGF6
      SRRQ777666.  7SRRQSRRQ6
      RRQP66666h.  .RRQPRRQP.
      .QPoooHGon.  .oQPooQPn.
      ....666hhh.  .6666hhhh.
    ]],
    sleeve = ramp "6 8",
    forearm = ramp "6 8",
    hand = ramp "o r",
    thigh = ramp "h 6",
    boot = ramp "M O",
    shadow = { ["7"] = "6" },
  },
}
