-- The canyon's terrain: drifted sand on layered rock.

local Canvas = require "art.canvas"
local sheet = require "art.terrain.sheet"

-- Strata meet each tile's sides at the same heights, and wander between them.
local STRATA = Canvas.grids [[
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNMMMMMMNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNMMMMMMMMMMMMNN
  MMMNNNNNNNNNNMMM  MMMMMMNNNNNNNNMM  MMMMMMMMMMMMMMMM
  MMMMMMMMMMMMMMMM  MMMMMMMMMNNNMMMM  MMMMMMNNNNMMMMMM
  MMMMMMMMMMMMMMMM  MMMMMMMMMMMMMMMM  MMMNNNNNNNNNNMMM
  NNMMMMMMMMMMMNNN  NNNNNNNMMMMMMMNN  NNNNNNNNNNNNNNNN
  NNNNNMMMMMNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN  NNNNNNNNNNNNNNNN
]]

-- Flakes and cracks, each within one quarter.
local MARKS = Canvas.grids [[
  .OOOO.  ......  ..M...  OO....
  ..MMMM  MMMM..  ..MO..  MM....
  ......  ......  ...MO.  ...OO.
  ......  ...MM.  ...M..  ...MM.
  ......  ......  ......  ......
]]

-- By variant, then by centre: mark, x, y.
local SCATTER = {
  { { 1, 1, 3 }, { 2, 9, 1 }, {} },
  { { 4, 9, 2 }, {}, { 3, 1, 1 } },
  { { 2, 1, 2 }, { 1, 9, 2 }, { 4, 2, 1 } },
}

---@type Material
local sandstone = {
  fill = function(variant, piece)
    local tile, mark = STRATA[variant]:cropped(0, 0, 16, 16), SCATTER[variant][piece] or {}
    if mark[1] then
      tile:stamp(MARKS[mark[1]], mark[2], mark[3])
    end
    return tile:recoloured { M = "MN", O = "NO" }
  end,
  top = Canvas.grids [[
    IIIIIIIIIIIIIIII  IIIIIIIIIIIIIIII  IIIIIIIIIIIIIIII
    zzzzIIzzzzzzzzzz  zzzzzzzzzzIIIzzz  zzIIIzzzzzzzzzzz
    zzzzzzzzzsszzzzz  zzsszzzzzzzzzzzz  zzzzzzzzzzzsszzz
    sszzzzsssOOsssss  ssOOsssszzzzzsss  sssszzzssssOOsss
    OOssssOOOLLOOOOO  OOLLOOOOsssssOOO  OOOOsssOOOOLLOOO
    LLOOOOLLLMMLLLLL  LLMMLLLLOOOOOLLL  LLLLOOOLLLLMMLLL
    MMLLLLMMM..MMMMM  MM..MMMMLLLLLMMM  MMMMLLLMMMM..MMM
    ..MMMM..........  ........MMMMM...  ....MMM.........
  ]],
  bottom = Canvas.grids [[
    MMMMLMMMMMMMMMMM  MMMMMMMMMMMLMMMM  MMLMMMMMMMMMMMMM
    LLLLnLLLLMMLLLLL  LLLMMLLLLLLnLLLL  LLnLLLLLLLLMMLLL
    LLnn_nLLLLLLLLLL  LLLLLLLLLnn_nnLL  Ln_nnLLLLLLLLLLL
    nn____nnnnnnnnnn  nnnnnnnnn_____nn  n____nnnnnnnnnnn
  ]],
  left = Canvas.grids [[
    LyOO..  LyOO..  LyOO..
    LyOOO.  LyO...  LyOOOO
    LyOO..  LOO...  LyOO..
    LyO...  _LMM..  LyO...
    LyOOOO  LzyOO.  LyOO..
    LyOO..  LyOOOO  LyO...
    LyO...  LyOO..  LyOOO.
    LyO...  LyO...  LyO...
    LyO...  LyO...  LyO...
    LON...  LON...  LON...
    _LLL..  _LLLL.  _LLL..
    __LN..  _LNN..  __LN..
    __LN..  _LN...  _LN...
    _LyO..  LzyO..  LzyO..
    LzyOO.  LyOOO.  LyOO..
    LyOO..  LyOO..  LyOO..
  ]],
  right = Canvas.grids [[
    ..MLn  ..MLn  ..MLn
    ..MLn  .MMLn  ..MLn
    .MMLn  MMLLn  ..MLn
    MMMLn  .LLn_  .MMLn
    ..MLn  ...Mn  ..MLn
    ..MLn  ..MLn  MMMLn
    ..MLn  ..MLn  ..MLn
    ..MLn  ..MLn  ..MLn
    ..MLn  ..MLn  ..MLn
    .MLLn  .MLLn  .MLLn
    .LLn_  LLLn_  .LLn_
    .Ln__  ..Ln_  .Ln__
    .Ln__  ..Ln_  ..Ln_
    ..Mn_  ...Mn  ...Mn
    ...Mn  ..MLn  ..MLn
    ..MLn  ..MLn  ..MLn
  ]],
  outer = Canvas.grid [[
    __IIIIIIIIIIIz__
    _IIzzzzzzzzzzzs_
    IIzzzzzzzzzzzssO
    zzzzzssssssssOOM
    ssssOOOOOOOOOMML
    LOOOLLLLLLLLLLLn
    _LLLMMMMMMMMMLn_
    LyOM.........MLn
    LyO..........MLn
    LON.........MLLn
    _LLL........LLn_
    _LNN........LLn_
    __LMMMMMMMMLLn__
    __nLLLLLLLLLLn__
    ___nnLLLLLLnn___
    _____nnnnnn_____
  ]],
  inner = Canvas.grid [[
    IIzO.........zII
    zzzs........szzz
    zzsO........Oszz
    ssOL........LOss
    OOLM........MLOO
    LLM..........MLL
    MM............MM
    ................
    ................
    ................
    ................
    ................
    M..............M
    LM............ML
    LLO..........MLL
    nLOO.........MLn
  ]],
}

return sheet.with_slopes("sandstone", sandstone, {
  sandstone = sheet.build(sandstone),
  sandstone_wall = sheet.wall(sandstone, { MN = "oL", N = "L", NO = "LM" }, "o"),
})
