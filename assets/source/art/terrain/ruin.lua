-- The night's terrain: moss on old blue masonry.

local Canvas = require "art.canvas"
local sheet = require "art.terrain.sheet"

-- Every block runs on past the tile's sides, so blocks come in many lengths and hide the grid.
local COURSES = Canvas.grids [[
  dddceeeeeddddddd  dddddddddddceeed  dceeeeeedddddced
  dddceddddddddddd  dddddddddddceddd  dceddddddddddcdd
  dddcdddddddddddd  dddddddddddcdddd  dcdddddddddddcdd
  dddcdddddddddddd  dddddddddddcdddd  dcdddddddddddcdd
  dddcdddddddddddd  dddddddddddcdddd  dcdddddddddddcdd
  dddcdddddddddddd  dddddddddddcdddd  dcdddddddddddcdd
  ddccdddddddddddd  ddddddddddccdddd  dccdddddddddccdd
  cccbcccccccccccc  cccccccccccbcccc  cbcccccccccccbcc
  ddddddddddceeeed  ddddceeeeedddddd  dddddddceeeedddd
  ddddddddddcedddd  ddddcedddddddddd  dddddddceddddddd
  ddddddddddcddddd  ddddcddddddddddd  dddddddcdddddddd
  ddddddddddcddddd  ddddcddddddddddd  dddddddcdddddddd
  ddddddddddcddddd  ddddcddddddddddd  dddddddcdddddddd
  ddddddddddcddddd  ddddcddddddddddd  dddddddcdddddddd
  dddddddddccddddd  dddccddddddddddd  ddddddccdddddddd
  ccccccccccbccccc  ccccbccccccccccc  cccccccbcccccccc
]]

-- Cracks, pits and moss, each within one quarter.
local MARKS = Canvas.grids [[
  ..c..  .....  6776.  .....
  ..c..  .cc..  .66h.  .....
  .ce..  .ee..  ..h..  ...c.
  .c...  ....c  .....  .cc..
]]

-- By variant, then by centre: mark, x, y.
local SCATTER = {
  { { 1, 10, 0 }, { 2, 2, 10 }, { 3, 2, 8 } },
  { { 2, 2, 2 }, { 4, 9, 11 }, {} },
  { {}, { 1, 1, 8 }, { 2, 10, 10 } },
}

---@type Material
local ruin = {
  fill = function(variant, piece)
    local tile, mark = COURSES[variant]:cropped(0, 0, 16, 16), SCATTER[variant][piece] or {}
    if mark[1] then
      tile:stamp(MARKS[mark[1]], mark[2], mark[3])
    end
    return tile:recoloured { e = "de", b = "c", ["7"] = "6", h = "c" }
  end,
  top = Canvas.grids [[
    9999999999999999  9999944444499999  9999999999999999
    8898888899888888  88887ffffff78898  8888998888888988
    7887767888877877  7776hfeeeeeh7887  7678888777767887
    667h6h6777767766  66hceeeeeeece676  6hh7887666hch776
    hhhcece6776hhhhh  hhceeeeeeeeceh6h  hceh776hhhecehhh
    eeeceeeh66heeeee  eeeeeddeeeeceehe  ecee67heeeeeeeee
    ddccddddhhdddddd  ddddddddddccdddd  dccdh6dddddddddd
    bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb  bbbbbhbbbbbbbbbb
  ]],
  bottom = { Canvas.grid "cccccccccccccccc\nbbbbbbbbbbbbbbbb\nKKKKKKKKKKKKKKKK" },
  left = Canvas.grids [[
    affe  a887  affe
    afe.  a776  afe.
    afe.  a76h  afe.
    afe.  a6h.  ae..
    ae..  ah..  afe.
    ae..  ae..  ae..
    ae..  ae..  ae..
    _abb  _abb  _abb
    affe  affe  _afe
    afe.  afe.  afe.
    afe.  afe.  afe.
    ae..  afe.  afe.
    ae..  ae..  ae..
    ae..  ae..  ae..
    ae..  _ae.  ae..
    _abb  _abb  _abb
  ]],
  right = { Canvas.grid(("..cK\n"):rep(6) .. ".cbK\nbbK_\n" .. ("..cK\n"):rep(6) .. ".cbK\nbbK_") },
  outer = Canvas.grid [[
    _99999999999998_
    9988888888888876
    8887787777787766
    7776676666676h6h
    676hh6hhhhh6hchK
    h6heeheeeeehdccK
    ahedddddddddccbK
    _abbbbbbbbbbbbK_
    ................
    ................
    ................
    ................
    ................
    aecc.........bbK
    _abb........bbK_
    __KK........KK__
  ]],
  inner = Canvas.grid [[
    998..........899
    887h........h788
    776..........677
    66h..........h66
    hh............hh
    ee............ee
    ................
    bb............bb
    ................
    ................
    ................
    ................
    ................
    c..............c
    bc............cb
    Kb............bK
  ]],
}

return sheet.with_slopes("ruin", ruin, {
  ruin = sheet.build(ruin),
  ruin_wall = sheet.wall(ruin, { c = "a", d = "bc", de = "c", ["6"] = "g" }, "K"),
})
