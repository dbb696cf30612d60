-- The meadow's terrain: turf on loam.

local Canvas = require "art.canvas"
local sheet = require "art.terrain.sheet"

-- Clods and pebbles, each small enough to lie within one quarter.
local MARKS = Canvas.grids [[
  .qqq..  .....  ..rrr..  qq...  .oo...  .qqqq..
  qqqqqo  .qq..  .rqqqq.  oo...  o..oo.  qqqqqq.
  .qqqoo  qqqo.  rqqqqqo  ...qq  .....o  qqqqqqo
  ..ooo.  .oo..  qqqqqoo  ...oo  ......  .qqqqoo
  ......  .....  .ooooo.  .....  ......  ..oooo.
]]

-- By variant, then by piece from 0: mark, x, y, and so on.
local SCATTER = {
  { { 2, 9, 9 }, { 1, 1, 3, 2, 10, 11 }, { 2, 9, 1 }, { 3, 9, 9, 2, 1, 1 } },
  { { 4, 2, 10 }, { 4, 10, 2 }, { 6, 0, 8, 2, 10, 4 }, { 2, 3, 12 } },
  { { 5, 9, 11 }, { 6, 9, 0 }, { 5, 2, 2, 1, 8, 12 }, { 1, 2, 10, 4, 9, 3 } },
}

local FAINT = { r = "q", q = "pq", o = "op" }

---@type Material
local ground = {
  fill = function(variant, piece)
    local tile, marks = Canvas.new(16, 16):fill("p"), SCATTER[variant][piece + 1]
    for i = 1, #marks, 3 do
      tile:stamp(MARKS[marks[i]], marks[i + 1], marks[i + 2])
    end
    return tile:recoloured(FAINT)
  end,
  top = Canvas.grids [[
    kkkkkkkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkkkkkkk
    kjkkjjjkkkjjkjjk  kkjjjkjjkjjkkkjk  kjjkkkjjjjkjjjkk
    jjjkjjjjkjjjjjjj  jkjjjjjjjjjjkjjj  jjjjkjjjjjjjjjjj
    jijjjijjjjijjjij  jjjijjijjijjjjij  jjijjjjijjjijjjj
    iiijiiiijiiijiii  ijiiiiiiiihijiii  iiiijjiiijiiiiji
    hihiihnhiihhiihh  hiihnhihhhnhiihh  hhnhiiihhiihnhih
    nhnhhnonhhnnhhnn  nhhnonhnnnonhhnn  nnonhihnnhhnonhn
    onoonoooonoooooo  oonoo.nooo.oonoo  oo.onhnooono.ono
  ]],
  bottom = Canvas.grids [[
    ..o.......oo....  .....oo......o..  ...oo......o....
    oo.oo..ooo..o.oo  o..oo..ooo.oo.oo  ooo..o.oo.o.oooo
    ooonooooooonoooo  ooooonoooooonooo  oonoooooooooonoo
    nnnmnnoonnnmmnnn  nnonnmmnnnnnmnnn  nnmmnnnnnoonnmnn
    mmm_mmnnmmm__mmm  mmnmm__mmmmm_mmm  mm__mmmmmnnmm_mm
  ]],
  left = Canvas.grids [[
    nrq..  nrq..  nrq..
    nrqq.  nqq..  nrqq.
    nrqq.  _no..  nrqqo
    nqqo.  _nrq.  nrqqo
    _noo.  nrqqq  nqqo.
    _nrq.  nrqqo  _no..
    nrqq.  nrqo.  nrq..
    nrq..  nrq..  nrq..
    nrq..  nrq..  nrq..
    nrqq.  nrqq.  nqq..
    nrqqo  nqqo.  _noo.
    nqqo.  _no..  _nrq.
    _no..  nrq..  nrqqq
    _nq..  nrqq.  nrqq.
    nrq..  nrqq.  nrq..
    nrq..  nrq..  nrq..
  ]],
  right = Canvas.grids [[
    ..oom  ..oom  ..oom
    ...om  .oonm  ...om
    ...om  oonm_  ...om
    ..onm  ..om_  ...om
    .onm_  ...om  ..onm
    ..om_  ...om  oonm_
    ...om  ...om  ..oom
    ..oom  ..oom  ..oom
    ..oom  ..oom  ..oom
    .oonm  ...om  ..onm
    oonm_  ...om  .onm_
    ..oom  ..onm  ..om_
    ...om  .onm_  ...om
    ...om  ..om_  ...om
    ...om  ..oom  ...om
    ..oom  ..oom  ..oom
  ]],
  outer = Canvas.grid [[
    __kkkkkkkkkkkj__
    _kkkjjjkkjjjjji_
    kkjjjjjjjjjjjiih
    kjjjjijjjjijiiih
    jjijiiiijiiiihih
    ijhiihnhiihhihhg
    hinhhnonhhnnhnhg
    _hnoooooonooonm_
    nrq..........oom
    nrq..........oom
    nrqq........oonm
    nqqoo.....ooonnm
    _nqooooooooonnm_
    _nnoooooooonnnm_
    __mnnnnnnnnnmm__
    ___mmmmmmmmm____
  ]],
  inner = Canvas.grid [[
    kkjq.........jkk
    kjji........ijjk
    jjih........hijj
    jiin........niij
    iihn........nhii
    hhno........onhh
    nno..........onn
    oo............oo
    ................
    ................
    ................
    ................
    o..............o
    oo............oo
    noo..........oon
    mnq..........onm
  ]],
}

return sheet.with_slopes("ground", ground, {
  ground = sheet.build(ground),
  ground_wall = sheet.wall(ground, { op = "mn", p = "n", pq = "no", q = "o" }, "m"),
})
