-- The village's elder, whose feet are at (16, 28), and his portrait.

local Canvas = require "art.canvas"
local parts = require "art.examples.lantern.parts"
local shapes = require "art.shapes"

local HEAD, ROBE = table.unpack(Canvas.grids [[
  ....zzzzzy....  ..............
  ..zzIIzzzzyy..  ..............
  .zzIIzzzzzzyy.  ..............
  .zzzzzzzzzzyy.  ..............
  WzWWWzzzzWWWyS  ...vvvvuuut...
  WWWzKzzzzKzWSS  ..wvvvvuuuut..
  SWzzKzyyzKzySR  .wvvvvvuuuuuvv
  .SWxzzxxzzxSR.  .wvvvvvuuuuuuz
  .WWWWWWWWWWSS.  .vvuvvvuuutt..
  .SWWWSppSWWSR.  .zzuvvvuuuut..
  ..SWWWWWWWSR..  ..vvvvvuuuut..
  ...SWWWWWSR...  ..vvvvuuuuut..
  ....SWWWSR....  ..HHHHGGGGFF..
  ......WS......  ....po..po....
]])

local STAFF = Canvas.grid [[
  .rrq.
  r...q
  r.p.q
  .qp.q
  ...qp
  ..rp.
]]

local staff = Canvas.new(32, 32):stamp(STAFF, 22, 6):rect(24, 12, 1, 16, "q")
  :rect(23, 20, 2, 2, "z"):outlined("K")

---@param milliseconds integer
---@param nod integer
---@param blink boolean?
---@return SpriteFrame
local function frame(milliseconds, nod, blink)
  local head = blink and HEAD:shaded(function(_, y, colour)
    return colour == "K" and y == 5 and "z" or nil
  end) or HEAD
  return {
    milliseconds = milliseconds,
    cels = {
      shadow = Canvas.new(32, 32):ellipse(16, 28.5, 8, 2.5, parts.SHADOW),
      body = Canvas.new(32, 32):stamp(ROBE, 9, 14):stamp(head, 9, 9 + nod):outlined("K"),
      staff = staff,
    },
  }
end

local FEATURES = Canvas.grid [[
  ........yyyyyy........
  ......................
  ...WWWW........WWWW...
  .WWWWWWW......WWWWWWS.
  WWWSSSS........SSSSWSS
  WS..yyy........yyy..SR
  ....WKK........WKK....
  ....KKK...zy...KKK....
  .....y...Izyy...y.....
  ..xxx...zzzyyx...xxx..
  ...xx...yyyyxx...xx...
  ......WWWxxxxWWS......
  ...WWWWWWWWSWWWWWWS...
  .WWWWWWWWSRRSWWWWWWSS.
  WWWWWWSSRAAAARSSWWWSSR
  .SSSSR...RxxR...RSSRR.
]]

---@param ramp string
---@param cx number
---@param cy number
---@param radius number
---@return fun(x: integer, y: integer): Colour
local function round(ramp, cx, cy, radius)
  return function(x, y)
    return shapes.tone(ramp, shapes.light((x - cx) / radius, (y - cy) / radius))
  end
end

local portrait = Canvas.new(32, 32):ellipse(16, 33, 15, 9, round("tuuvvw", 16, 33, 16))
  :ellipse(4.5, 13, 3, 5, round("SSWW", 4, 13, 5)):ellipse(27.5, 13, 3, 5, round("RSSW", 27, 13, 5))
  :ellipse(16, 21, 11.5, 7.5, round("RSSWWW", 16, 19, 13))
  :polygon({ 7, 24, 25, 24, 20, 30, 16, 32, 12, 30 }, round("RSSWWW", 16, 21, 13))
  :ellipse(16, 11.5, 10.5, 10, round("yyzzzzzzzzzI", 16, 11, 11))
  :stamp(FEATURES, 5, 6)
for _, x in ipairs { 11, 15, 19 } do portrait:rect(x, 24 + x % 8 // 4 * 2, 1, 3, "S") end

local idle = { frame(800, 0), frame(600, 1), frame(800, 0), frame(460, 1), frame(140, 1, true) }

return {
  elder = {
    width = 32,
    height = 32,
    layers = { "shadow", "body", "staff" },
    tags = { { name = "idle", frames = idle } },
  },
  elder_portrait = portrait:outlined("K"),
}
