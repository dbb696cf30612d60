-- The Beetle King: a great purple shell, a golden face and a crown, in each of his moods.

local Canvas = require "art.canvas"
local shapes = require "art.shapes"

local WIDTH, HEIGHT = 44, 40

local CROWN = Canvas.grid [[
  .K...K...K.
  KIK.KIK.KHK
  KIHKIHHKHGK
  KIHHHCHHGGK
  KHHHCBCHGFK
  KGGGGGGGFFK
  .KKKKKKKKK.
]]

local GLARE, ROAR, DAZE = table.unpack(Canvas.grids [[
  KKK.....KKK  KKK.....KKK  ...........
  .WKKK.KKKW.  .DKKK.KKKD.  .K.K...K.K.
  .WWKW.WKWW.  .DDID.DIDD.  ..K.....K..
  .WWKW.WKWW.  ...........  .K.K...K.K.
  ...........  ..KKKKKKKK.  ...........
  ...........  ..KWAAAAWK.  ...........
  ..KKKKKKK..  ..KACHHCAK.  ...KK.KKK..
  ..KW.K.WK..  ..KWCDDCWK.  ..K..KxxK..
  ...........  ...KKKKKK..  ......xx...
]])

local SPIKE, FOOT, STAR = table.unpack(Canvas.grids [[
  ..W..  .KKK.  ..H..
  ..WS.  KHGFK  .HIH.
  .WWS.  KHGFK  HIWIH
  .WSR.  KGFFK  .HIH.
  WWSRR  KKKKK  ..H..
]])

---@param canvas Canvas
---@param cx number
---@param cy number
---@param rx number
---@param ry number
---@param ramp string
---@return Canvas
local function dome(canvas, cx, cy, rx, ry, ramp)
  return canvas:ellipse(cx, cy, rx, ry, function(x, y)
    return shapes.tone(ramp, shapes.light((x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry) * 0.98)
  end)
end

---@param pose { face: Canvas?, sink: integer?, shift: integer?, step: integer?, stars: number? }
---@return Canvas
local function king(pose)
  local sink, shift, step = pose.sink or 0, pose.shift or 0, pose.step or 0
  local shell = Canvas.new(WIDTH, HEIGHT)
  for _, at in ipairs(pose.stars and {} or { { 4, 17 }, { 9, 12 }, { 16, 10 }, { 23, 11 } }) do
    shell:stamp(SPIKE, at[1], at[2])
  end
  dome(shell, 19, 28, 16, 14, "ttuuuvvwx"):rect(0, 36, WIDTH, 4, "_")
  for _, x in ipairs { 11, 19 } do
    shell:stroke({ x + 2, 17, x - 1, 24, x - 1, 32 }, 0.6, "t")
  end
  shell:rect(4, 33, 30, 1, "H"):rect(4, 34, 30, 2, "F")
  local head = dome(Canvas.new(WIDTH, HEIGHT), 33, 28, 8.5, 8, "FFGGGHHI"):outlined("K")
  head:stamp(pose.face or GLARE, 28, 24):stamp(CROWN, 28, 15)

  local canvas = Canvas.new(WIDTH, HEIGHT)
  for index, x in ipairs { 7, 15, 23, 31 } do
    local swing = index % 2 == 0 and step or -step
    canvas:stamp(FOOT, x + 2 * swing, swing > 0 and 34 or 35)
  end
  canvas:stamp(shell:outlined("K"), shift, sink):stamp(head, shift, sink)
  for star = 1, pose.stars and 3 or 0 do
    local angle = (pose.stars + star) * 2 * math.pi / 3
    canvas:stamp(STAR, 28 + 9 * math.cos(angle), 10 + 3 * math.sin(angle))
  end
  return canvas
end

---@param ... table poses
---@return Canvas
local function strip(...)
  local frames = {}
  for index, pose in ipairs { ... } do
    frames[index] = king(pose)
  end
  return Canvas.strip(frames)
end

---@param turn number
---@return table pose
local function dazed(turn)
  return { face = DAZE, sink = 3, stars = turn }
end

local hit = king { face = DAZE }

return {
  king = king {},
  king_walk = strip({ step = 1 }, { sink = -1 }, { step = -1 }, { sink = -1 }),
  king_roar = strip({ face = ROAR }, { face = ROAR, sink = -1 }),
  king_crouch = strip({ sink = 3, shift = -1 }, { sink = 3, shift = 1 }),
  king_dazed = strip(dazed(0), dazed(0.25), dazed(0.5), dazed(0.75)),
  king_hit = Canvas.strip {
    hit:shaded(function(_, _, old)
      return old ~= "K" and "W" or nil
    end),
    hit,
  },
}
