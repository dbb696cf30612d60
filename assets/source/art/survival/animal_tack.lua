-- What animals wear, as animal_parts.lua wants it drawn: collars, ruffs, saddles and bags.

local Canvas = require "art.canvas"

-- By bulk. The third row lies on the animal's back.
local SADDLES = Canvas.grids [[
  .....  r.....r  rr......r
  r...r  qr...rq  qqr....rq
  qrrrq  pqrrrqp  pqqrrrrqp
  BCqCB  BCpqpCB  BCppqqpCB
  .HoH.  BCCoCCB  BCCCopCCB
  ..S..  .HHoHH.  BCCCoCCCB
  .....  ...S...  .HHHoHHH.
  .....  .......  ....S....
  .....  .......  ...SRS...
]]

local BAGS = Canvas.grids [[
  ....  .7887.  .788887.
  .87.  .6o66.  .67o776.
  .o6.  ..o...  ..6o66..
  ssrr  sssrrq  ...o....
  rHrq  srHrqq  ssssrrrq
  qqqp  rqpqqp  srrHrrqq
  ....  rrrqqp  rqqGqqqp
  ....  .qqpp.  rrrrrqqp
  ....  ......  rrrrqqqp
  ....  ......  .qqqppp.
]]

---@type table<string, PieceDrawer>
local draw = {}

function draw.tack(pen, bulk, style, frame)
  local saddle, bags = SADDLES[bulk], BAGS[bulk]
  if style ~= 1 then
    local behind = style == 3 and bulk + 2 or 0
    pen.cell:stamp(bags, pen.x - bags.width // 2 - behind, pen.y - 3)
  end
  if style ~= 2 then
    pen.cell:stamp(saddle, pen.x - saddle.width // 2 + style // 3, pen.y - 3)
  end
  pen:shear(({ 0, -0.2, 0.45 })[frame])
end

function draw.collar(pen, bulk, style)
  local n = bulk + 1
  local path, radius = { -n - 0.8, 0, -n - 0.5, -n - 1.8, n * 0.4, -n - 1.4 }, 0.6 + n * 0.2
  pen:limb(path, radius, radius, style == 1 and "C" or "1")
  pen.cell = pen.cell:shaded(function(x, y)
    return not pen.cell:get(x, y + 1) and (style == 1 and "B" or "d") or nil
  end)
  pen:blob(n * 0.4, -n - 2.6, 0.6 + n * 0.3, 0.6 + n * 0.3, "G")
  pen:blob(n * 0.4 - 0.4, -n - 2.2, 0.3 + n * 0.2, 0.3 + n * 0.2, "I")
end

function draw.ruff(pen, bulk, thickness)
  local n = bulk + 1
  for spike = 0, 4 do
    local length = n * (1.55 + thickness * 0.25) + 0.8
    pen:ray(0, -0.5, 2.3 + spike * 0.58, length, n * (0.6 + thickness * 0.12), 0, "*")
  end
end

return draw
