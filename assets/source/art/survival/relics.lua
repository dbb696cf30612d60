-- The icons of what can only be found, and what shows while they are in use.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"
local relief = require "art.survival.relief"

local BOOTS, SAILCLOTH, CHARM, COMPASS, HOOK = table.unpack(Canvas.grids [[
  W.............  ....WzCCBz....  ...rrrrrrq....  .....HGGF.....  ......SSSR....
  WW...IHHHG....  ..CWWzCCBzsB..  ..r.......q...  .....G..F.....  ....SSR..RQ...
  4WW..3221d....  .CCWzzCCBzssA.  ..r.......q...  ....IHHHGG....  ...SR...SSQ.R.
  WWWW.3221d....  CCWWzCCCBBzsAA  ...r.....q....  ..IHGFFFFGGF..  ...W...SRQ..RQ
  .4WWW3221d....  CBzzsBBBBAsrAA  ....r.HGq.....  .IHFWWWWzCFGF.  ......SRQ...RQ
  ..44W3221d....  r...r....r...q  .....YHGX.....  .HFWWWWzCCzFF.  .....SRQ....RQ
  ...f43221d....  .r..r....r..q.  ...YYXXXVVU...  HGFWWWDCCzzFFM  ....SRQ....RQ.
  .....32211d...  ..r..r..r..q..  ..YXXXHGVVVU..  HGFWWWKCBzzFFM  ...RRQ...WRQ..
  .....3222233..  ...r.r..r.q...  ..YXXHIHGVVU..  HGFWW21Kzzs.FM  ..R.Q.........
  ....32222222d.  ....rr..rq....  ..XXHIWIHGVU..  .GFW21dzzssFM.  .srQ..........
  ....21111111d.  .....srrq.....  ..XXVHKKGVUU..  .GGF1zzsssFFM.  sr..rsr.......
  ....GGFFGGGFF.  .....rqqp.....  ...VVGKKFUU...  ..FFFFFFFFMM..  rq.rq.rq......
  ..............  ..............  ....UUUUUT....  ....FFMMMM....  .rrq...rq.....
]])

local CHARGE, LENS, HEART, FLIPPERS, CLAWS = table.unpack(Canvas.grids [[
  ..........H.I.  ......HHGG....  ..HHG...HGG...  ......98..98..  ..W...W...W...
  ...........WH.  ....HHxxwwGF..  .HIWHG.HHGGF..  .....9Eg79Eg7.  ..SW..SW..SW..
  ........rrsG.G  ...HGxWWxwvF..  HIWIHHGHGGGFF.  .....887688876  ...SR..SR..SR.
  .......r......  ...HxWxxwwvuF.  HIIHHHHGGGGFM.  .....8876.8876  ...SR..SR..SR.
  ..zs.zsq.zs...  ...GxWxwwvvuF.  HHHHGLLGGGFFM.  ....98776.8776  ..SRQ.SRQ.SRQ.
  .DCBDCCBDCBA..  ...GwxwwvvxuF.  GHHGLnnLGFFFM.  ...987876.8776  ..RQP.RQP.RQP.
  .DCBDCCBDCBA..  ....GwwvvxuF..  .GGGGLLGFFFM..  ..9878776.8776  .HHGGHGGGHGGF.
  .srrrrrrrqqp..  ...sqFFuuFFM..  ..GGGGGFFFM...  .98787876.8776  .GFFFFFFFFFFM.
  .DCBDCCBDCBA..  ..srq..FMM....  ...FGGFFFM....  987878776.8776  .rrqqqqqqqppo.
  .DCBDCCBDCBA..  .srq..........  ....FFFFM.....  87878776.98776  ..rqqqqqqppo..
  .srrrrrrrqqp..  srq...........  .....FMM......  7.767.66.87.66  ...ZlllllJJ...
  .CBACBBACBAA..  rp............  ......M.......  ..............  ...rqqqpppo...
]])

local CANOPY = Canvas.new(36, 26)
for _, x in ipairs { 2, 12, 24, 34 } do
  CANOPY:stroke({ x, 10, 18, 25 }, 0.5, "s")
end
CANOPY:stamp(
  Canvas.new(36, 13)
    :ellipse(18, 12, 17, 11, function(x, y)
      local gore = (x - 17.5) / math.sqrt(y + 1) / 2 + 0.5
      local shade = y > 9 and 3 or x + y * 2 < 30 and 1 or 2
      return y < 12 and (math.floor(gore) % 2 == 0 and "DCB" or "Wzs"):sub(shade, shade) or nil
    end)
    :outlined("K"),
  0,
  0
)

local POINTER = Canvas.grid [[
  ....I....
  ...IHG...
  ..IHHGG..
  .IHHHGGF.
  IHHHHGGFF
  ...HGF...
  ...HGF...
  ...HGF...
  ...GFF...
]]
local up = Canvas.new(11, 11):stamp(POINTER, 1, 1):outlined("K")

return {
  cloud_boots = icon(BOOTS),
  sailcloth = icon(SAILCLOTH),
  hearth_charm = icon(CHARM),
  seekers_compass = icon(COMPASS:set(11, 8, "F")),
  grappling_hook = icon(HOOK),
  blasting_charge = icon(CHARGE),
  ore_lens = icon(LENS),
  amber_heart = icon(HEART),
  flippers = icon(FLIPPERS),
  climbing_claws = icon(CLAWS),
  open_sailcloth = CANOPY,
  hook_head = icon(HOOK:cropped(2, 0, 12, 9)),
  compass_arrows = Canvas.strip {
    up,
    up:turned(),
    up:turned():turned(),
    relief.flipped(up:turned()),
  },
}
