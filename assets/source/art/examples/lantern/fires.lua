-- Whatever burns or glows, and the smoke that an enemy leaves.

local Canvas = require "art.canvas"
local parts = require "art.examples.lantern.parts"
local shapes = require "art.shapes"

local FRAMES = 6

local BRAZIER = Canvas.grid [[
  ..RRRRRRRRQQ..
  .SmmFCFFCmmmQ.
  .RSSRRRRRQQQP.
  ..QRQQQQQPPP..
  ...PQGGFPPP...
  .....QPPP.....
  ......QP......
  .....RQPP.....
  ...RRQQQPPP...
]]

local SCONCE = Canvas.grid [[
  RSRRQP
  .QQPP.
  ..qp..
  .RQQP.
  ..po..
]]

local BOWL = Canvas.grid [[
  H....H........G....F
  HG...HG......GF...GF
  HGmnpqpnmpqpomnonmGF
  IHmoqponpqonmpponmGF
  HIIHHHHHHHHGGGGGGGFF
  .GHHGGGGGGGGGGFFFFL.
  .FGGFHFGGFHFFFLGLLL.
  ..LFFFFFFFFFLLLLLL..
  ....LLLLLLLLLLLm....
]]

---@param count integer
---@param draw fun(phase: number): Canvas
---@return Canvas
local function loop(count, draw)
  local frames = {}
  for i = 1, count do frames[i] = draw((i - 1) / count) end
  return Canvas.strip(frames)
end

---@return Canvas
local function tower()
  local function light(x) return 0.8 - (x - 6) / 42 end
  local canvas = Canvas.new(32, 64)
    :ellipse(16, 57, 14, 4.5, "Q"):ellipse(16, 55, 14, 4.5, function(x)
      return x < 22 and "R" or "QR"
    end)
  local stone = parts.masonry({ "P", "Q", "QR", "R", "S" }, light)
  canvas:ellipse(16, 55, 10, 3, stone):polygon({ 8, 34, 24, 34, 26, 55, 6, 55 }, stone)
  canvas:rect(8, 35, 16, 2, "Q"):rect(5, 31, 22, 4, "R"):rect(5, 31, 22, 2, "S")
  canvas:rect(23, 33, 4, 2, "Q"):polygon({ 12, 36, 20, 36, 20, 50, 16, 47, 12, 50 }, function(x, y)
    return y < 38 and "A" or x < 14 and "C" or "B"
  end)
  canvas:stamp(Canvas.grid ".H..\n.HH.\nHIHG\n.HG.", 14, 40)
  canvas:stamp(Canvas.grid ".j...\njij..\n.ih.j\njihji\nihhih", 5, 51)
  return parts.grounded(canvas, 16, 5)
end

local stone = tower()
local bowl = Canvas.new(32, 64):stamp(BOWL, 6, 23):outlined("K")
local rim = bowl:shaded(function(x, y) return y < 27 and x > 8 and x < 23 and "_" or nil end)
local cold, lit = {}, {}
for i = 1, FRAMES do
  local phase = (i - 1) / FRAMES
  local smoke = Canvas.new(32, 64)
  for wisp = 0, 2 do
    local up = (wisp + phase) / 3
    local radius = 0.8 + 1.6 * math.sin(up * math.pi)
    smoke:ellipse(16 + 2.5 * math.sin(up * 6), 22 - up * 16, radius, radius, "R")
  end
  local fire = Canvas.new(32, 64):stamp(parts.flame(20, 26, phase), 6, 2)
  cold[i] = { milliseconds = 200, cels = { tower = stone, fire = smoke, bowl = bowl } }
  lit[i] = { milliseconds = 90, cels = { tower = stone, fire = fire, bowl = rim } }
end

---@param phase number
---@return Canvas
local function puff(phase)
  local canvas = Canvas.new(24, 24)
  if phase == 0 then
    return canvas:polygon({ 12, 2, 14, 10, 22, 12, 14, 14, 12, 22, 10, 14, 2, 12, 10, 10 }, "I")
      :ellipse(12, 12, 4.5, 4.5, "W")
  end
  local reach, radius = 1 + 9.5 * phase ^ 0.7, 5.6 - 5.2 * phase
  for cloud = 1, 7 do
    local angle, size = cloud * 2 * math.pi / 7, radius * (cloud % 2 == 0 and 0.8 or 1)
    local cx, cy = 12 + reach * math.cos(angle), 12 + reach * math.sin(angle)
    canvas:ellipse(cx, cy, size, size, function(x, y)
      return shapes.tone("RSSWW", shapes.light((x - cx) / size, (y - cy) / size) + 0.2 - phase / 2)
    end)
  end
  return canvas
end

return {
  beacon = {
    width = 32,
    height = 64,
    layers = { "tower", "fire", "bowl" },
    tags = { { name = "cold", frames = cold }, { name = "lit", frames = lit } },
  },
  brazier = loop(FRAMES, function(phase)
    return parts.grounded(Canvas.new(16, 28):stamp(BRAZIER, 1, 16), 7, 2.5)
      :stamp(parts.flame(12, 16, phase), 2, 2)
  end),
  torch = loop(FRAMES, function(phase)
    return Canvas.new(16, 16):stamp(parts.inked(SCONCE), 4, 9)
      :stamp(parts.flame(8, 10, phase), 4, 0)
  end),
  flame = loop(FRAMES, function(phase)
    return Canvas.new(16, 20):stamp(parts.flame(14, 18, phase), 1, 1)
      :rect(6, 13, 1, 2, "L"):rect(9, 13, 1, 2, "L"):outlined("A")
  end),
  puff = loop(FRAMES, puff),
  -- Its rim is dark, so that it fades out when it is added to the picture.
  shot = loop(4, function(phase)
    local turn = phase * 2 * math.pi
    return Canvas.new(16, 16):ellipse(8, 8, 8, 8, function(x, y)
      local dx, dy = x - 7.5, y - 7.5
      local rays = 1 + 0.05 * math.cos(6 * math.atan(dy, dx)) + 0.09 * math.sin(turn)
      local level = 1 - math.sqrt(dx * dx + dy * dy) / 6.9 / rays
      return level > 0 and shapes.tone("atuwxzWWW", level) or nil
    end)
  end),
}
