-- The Gloam Moth, whose belly glows with the stolen flame. It hovers over (28, 44).

local Canvas = require "art.canvas"
local parts = require "art.examples.lantern.parts"

local WIDTH, HEIGHT = 56, 48

local BODY = Canvas.grid [[
  z.z..............z.z
  .zzz.z........z.zzs.
  zszzzz........zzzsss
  ..s.szz......zzs.s..
  ....s.sz....zs.s....
  .......sWWWSs.......
  ......WWWWWWSS......
  .....WWWWWWWSSR.....
  .....KKWWWWWSKK.....
  ....KDCKKWSKKDCK....
  ....KCCBKWSKCCBK....
  ....SKBBKWSKBBKR....
  ...WWSKKWSSSKKRSR...
  ...WWWSSSKKSRRSSR...
  ...SWWWWSSSRSSSRR...
  ....SWSWWWSSSRSR....
  ....t.SSWSSRSR.t....
  ...t..tuSuuRtt..t...
  ......GHIIHHGF......
  ......HIWIHHGF......
  ......uvvvuutt......
  ......GHIIHHGF......
  .......GHHHGF.......
  .......uvuutt.......
  ........GHGF........
  .........GF.........
]]

local ANGRY = { D = "I", C = "D", B = "C", G = "H", H = "I", I = "W", F = "G" }
local FLUSHED = { Q = "A", R = "w", S = "x", W = "z", ["3"] = "H", b = "A" }

-- The right wings, from the shoulder, with where their eye-spots are.
local HIND = {
  outline = { 0, 0, 14, 1, 19, 6, 19, 12, 15, 15, 14, 20, 11, 16, 6, 15, 1, 8 },
  spot = { 11.5, 9, 3.2 },
  ramp = { "u", "v", "w", "x" },
}
local FORE = {
  outline = { 0, -3, 8, -11, 17, -15, 24, -15, 26, -12, 24, -7, 24, -3, 21, 0, 20, 3, 12, 4, 0, 3 },
  spot = { 16.5, -6, 4.8 },
  ramp = { "Q", "R", "S", "W" },
}

---@param wing table HIND or FORE.
---@param spread number From 0, edge on, to 1.
---@param droop number How far the wing slopes down toward its tip.
---@param top integer Where the shoulder is.
---@return Canvas
local function draw_wing(wing, spread, droop, top)
  local points = {}
  for i = 1, #wing.outline, 2 do
    local x, y = wing.outline[i], wing.outline[i + 1]
    points[i], points[i + 1] = 29 + x * spread, top + y + x * droop
  end
  local mask = Canvas.new(WIDTH, HEIGHT):polygon(points, "K")
  return mask:shaded(function(x, y)
    local u = (x + 0.5 - 29) / spread
    local v = y + 0.5 - top - u * droop
    local spot = math.sqrt((u - wing.spot[1]) ^ 2 + (v - wing.spot[2]) ^ 2) / wing.spot[3]
    if spot < 1 then return spot < 0.36 and "K" or spot < 0.72 and "3" or "b" end
    if not mask:get(x, y - 1) then return wing.ramp[3] end
    if not (mask:get(x + 2, y) and mask:get(x, y + 2)) then
      return wing.ramp[(x + y) % 4 < 2 and 4 or 3]
    end
    local reach = math.sqrt(u * u + v * v) + math.sin(math.atan(v, u) * 14)
    return wing.ramp[reach < 8.5 and 1 or (reach > 10 and reach < 12) and 3 or 2]
  end):outlined("K")
end

---@param milliseconds integer
---@param spread number
---@param droop number
---@param bob integer
---@param angry boolean?
---@return SpriteFrame
local function frame(milliseconds, spread, droop, bob, angry)
  local wings = draw_wing(HIND, spread, droop * 0.5, 20 + bob)
    :stamp(draw_wing(FORE, spread, droop, 20 + bob), 0, 0)
  wings:stamp(wings:mirrored(), 0, 0)
  local body = Canvas.new(WIDTH, HEIGHT):stamp(BODY, 18, 7 + bob):outlined("K")
  return {
    milliseconds = milliseconds,
    cels = {
      shadow = Canvas.new(WIDTH, HEIGHT):ellipse(28, 44, 6 + 9 * spread, 3.5, parts.SHADOW),
      wings = wings:recoloured(angry and FLUSHED or {}),
      body = body:recoloured(angry and ANGRY or {}),
    },
  }
end

local fly = {
  frame(110, 0.8, -0.16, 1), frame(80, 1, -0.04, 1), frame(70, 0.95, 0.18, 0),
  frame(100, 0.68, 0.34, -1), frame(70, 0.55, 0.12, -1), frame(70, 0.62, -0.1, 0),
}
local charge = {
  frame(50, 1, -0.14, 0, true), frame(50, 0.86, -0.2, 1, true),
  frame(50, 0.66, -0.18, 0, true), frame(50, 0.88, -0.05, -1, true),
}

return {
  moth = {
    width = WIDTH,
    height = HEIGHT,
    layers = { "shadow", "wings", "body" },
    tags = { { name = "fly", frames = fly }, { name = "charge", frames = charge } },
  },
}
