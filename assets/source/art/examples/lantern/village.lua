-- The village's cottages, signpost and fence.

local Canvas = require "art.canvas"
local parts = require "art.examples.lantern.parts"
local shapes = require "art.shapes"

local WINDOW = Canvas.grid [[
  .oooooooo.
  oo43o32doo
  oo32o2dcoo
  oooooooooo
  oo2do2dcoo
  .oCcoHcWo.
  jCWCjiWHWi
  ijCihjiWih
  qrrrrrrrqp
  .pppppppo.
]]

local DOOR = Canvas.grid [[
  ...SSRRSR...
  .SSRnnnnRRQ.
  .RnnpoqpnnQ.
  SRnqpqqpqnRQ
  RnqqpHIpqqnQ
  SnrqpGHpqpnQ
  RnrqpqqpqpnQ
  RnPPPqqpqpnQ
  SnrqpqqpqpnQ
  RnrqpqqpHGnQ
  RnrqpqqpqpnQ
  SnPPPqqpqpnQ
  RnqqpqqpqpnQ
  RnppoppoponQ
  SSSSSSSSRRRR
  RRRRRRQQQQQQ
]]

---@param ramp string The roof's five tones.
---@return Canvas
local function cottage(ramp)
  local canvas = Canvas.new(64, 64):rect(6, 34, 52, 22, function(x, y)
    return y < 41 and "r" or (y < 43 or (x * 3 + y * 7) % 37 < 2) and "s" or "zI"
  end)
  canvas:rect(6, 56, 52, 4, parts.masonry("PQRRS"))
  for _, x in ipairs { 6, 22, 40, 56 } do
    canvas:rect(x, 36, 1, 20, "q"):rect(x + 1, 36, 1, 20, "o")
  end
  canvas:rect(6, 55, 52, 1, "p"):stamp(WINDOW, 10, 43):stamp(WINDOW, 44, 43):stamp(DOOR, 26, 45)
  local roof = Canvas.new(64, 64):polygon({ 10, 8, 54, 8, 58, 24, 63, 39, 1, 39, 6, 24 }, "K")
  canvas:stamp(roof:shaded(function(x, y)
    local row = (y - 9) // 5
    local along, down = (x + row * 3) % 6, (y - 9) % 5
    if y < 11 then return shapes.tone(ramp, y == 10 and 0 or y == 8 and 1 or 0.7) end
    if not roof:get(x - 2, y) then return shapes.tone(ramp, 0.9) end
    if not roof:get(x + 2, y) then return shapes.tone(ramp, 0.3) end
    if y == 38 then return along == 0 and "_" or shapes.tone(ramp, 0) end
    if down == 4 or along == 0 and down > 1 then return shapes.tone(ramp, 0.3) end
    local odd = ((x + row * 3) // 6 * 5 + row * 3) % 7
    local bright = odd + x / 9 + row / 2 < 7.5
    return shapes.tone(ramp, (bright and 0.7 or 0.5) + (down == 3 and along == 1 and 0.2 or 0))
  end), 0, 0)
  local dormer = Canvas.new(64, 64):polygon({ 32, 22, 41, 32, 41, 38, 23, 38, 23, 32 }, "zI")
    :stroke({ 22, 33, 32, 22 }, 1.5, "r"):stroke({ 32, 22, 42, 33 }, 1.5, "q")
    :ellipse(32, 32, 4, 4, "o"):ellipse(32, 32, 3, 3, "2"):rect(30, 30, 2, 2, "4")
    :rect(23, 37, 18, 1, "p")
  local chimney = Canvas.new(64, 64):rect(44, 4, 7, 12, parts.masonry("PQRRS"))
    :rect(43, 1, 9, 4, "S"):rect(45, 2, 5, 1, "K"):rect(43, 4, 9, 1, "Q")
  canvas:stamp(dormer:outlined(ramp:sub(1, 1)), 0, 0):stamp(chimney:outlined("K"), 0, 0)
  return Canvas.new(64, 64):rect(6, 50, 56, 13, parts.SHADOW):stamp(canvas:outlined("K"), 0, 0)
end

local SIGN = Canvas.grid [[
  ......rq......
  ssssssssssssr.
  srrrrrrrrrrrqq
  srooropoorooqq
  .rrrrrrrrrrrqp
  sroopoorporrqp
  rqqqqqqqqqqqpp
  ......on......
  ......qp......
  ......qp......
  .....jqpj.....
]]

local FENCE = Canvas.grid [[
  ......KKKK......
  .....KssrqK.....
  KKKKKKsrrqKKKKKK
  ssrsrorrqporssrs
  qqqpqnrrqpnqqqpq
  KKKKKKrrqpKKKKKK
  KKKKKKrqqpKKKKKK
  rsrrrorrqporrsrr
  qpqqqnrqqpnqpqqq
  KKKKKKrqppKKKKKK
  .....KqppoK.....
  ......KKKK......
]]

return {
  cottage = cottage("LMNOy"),
  cottage_blue = cottage("bcdef"),
  signpost = parts.grounded(Canvas.new(16, 16):stamp(SIGN, 1, 3), 5, 2),
  fence = Canvas.new(16, 16):rect(0, 13, 16, 2, parts.SHADOW):stamp(FENCE, 0, 3),
}
