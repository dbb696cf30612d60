-- The barrow's mound, and the stonework inside it.

local Canvas = require "art.canvas"
local Random = require "art.random"
local parts = require "art.examples.lantern.parts"
local shapes = require "art.shapes"

local SPIRAL = Canvas.grid "KKKK\n...K\nKK.K\nK..K\nKKKK"
local MOTH = Canvas.grid "KKK..KKK\nKKKKKKKK\n..KKKK..\n.KK..KK."
local MOSS = Canvas.grid ".jkjj..\njjijiji\nih.ih.h\nh...h.."
local TUSSOCK = Canvas.grid "..K.K..\nK.KKK.K\nKKKKKKK\nKKKKKKK\n.KKKKK.\n.KKKKK."
local DAISY = Canvas.grid ".f.\nfWf\n.f."

---A standing stone, lit on its top and its left.
---@param canvas Canvas
---@param points number[] Its corners.
local function boulder(canvas, points)
  local mask = Canvas.new(canvas.width, canvas.height):polygon(points, "R")
  canvas:stamp(mask:shaded(function(x, y)
    if not (mask:get(x, y - 2) and mask:get(x - 1, y)) then return "S" end
    if not (mask:get(x + 2, y) and mask:get(x, y + 2)) then return "Q" end
    return not mask:get(x + 3, y + 3) and "QR" or nil
  end):outlined("K"), 0, 0)
end

---@return Canvas
local function entrance()
  local random = Random.new(5)
  local mound = Canvas.new(80, 56)
  local turf = { "g", "gh", "h", "h", "hi", "i", "i", "ij" }
  mound:ellipse(40, 44, 37, 34, "h"):rect(0, 50, 80, 6, "_")
  -- Tussocks, from the back to the front.
  for y = 9, 47, 3 do
    for x = 3 + y % 2 * 2, 77, 4 do
      local across, down = (x - 40) / 36, (y - 43) / 35
      if across * across + down * down < 1 then
        local level = shapes.light(across, down + 0.25) + random:range(-0.14, 0.1)
        mound:stamp(TUSSOCK, x - 3 + random:int(-1, 1), y - 2, shapes.tone(turf, level))
      end
    end
  end
  for _, at in ipairs { { 14, 27 }, { 19, 21 }, { 33, 11 }, { 47, 13 }, { 64, 30 } } do
    mound:stamp(DAISY, at[1], at[2])
  end
  local canvas = mound:outlined("ag"):rect(30, 28, 20, 25, function(_, y)
    return y < 42 and "K" or y % 4 == 1 and "K" or y < 46 and "a" or y < 50 and "b" or "P"
  end)
  boulder(canvas, { 23, 29, 31, 29, 32, 54, 21, 54 })
  boulder(canvas, { 49, 29, 57, 29, 59, 54, 48, 54 })
  boulder(canvas, { 21, 20, 38, 18, 58, 20, 61, 24, 60, 30, 20, 30, 19, 24 })
  boulder(canvas, { 2, 46, 6, 44, 9, 46, 9, 51, 2, 50 })
  boulder(canvas, { 72, 46, 76, 44, 78, 47, 78, 51, 72, 51 })
  boulder(canvas, { 15, 48, 20, 47, 20, 53, 15, 53 })
  boulder(canvas, { 8, 42, 12, 39, 16, 42, 17, 53, 7, 52 })
  boulder(canvas, { 64, 45, 69, 42, 73, 46, 73, 52, 63, 53 })
  return canvas:stamp(MOTH, 36, 22, "P"):stamp(SPIRAL, 24, 37, "Q"):stamp(SPIRAL, 51, 37, "Q")
    :stamp(MOSS, 22, 19):stamp(MOSS, 50, 19):stamp(MOSS, 21, 51):stamp(MOSS, 8, 39)
end

---@return Canvas
local function pillar()
  local canvas = Canvas.new(16, 40):rect(1, 31, 14, 6, "Q"):rect(1, 31, 14, 3, "R")
  canvas:rect(3, 8, 10, 25, function(x, y)
    local level = 0.95 - (x - 3) / 12 - (x % 3 == 2 and 0.25 or 0) - (y < 11 and 0.3 or 0)
    return y == 21 and "P" or shapes.tone({ "P", "Q", "QR", "R" }, level)
  end)
  canvas:rect(1, 1, 14, 7, "Q"):rect(1, 1, 14, 4, "R"):rect(1, 4, 12, 1, "S"):rect(1, 1, 1, 4, "S")
  canvas:rect(13, 5, 2, 3, "P"):rect(13, 34, 2, 3, "P"):set(9, 2, "Q"):set(10, 3, "Q")
  return parts.grounded(canvas:stamp(MOSS:recoloured { j = "6", k = "7", i = "h" }, 1, 30), 8, 3)
end

local LOCK = Canvas.grid [[
  .IHHHG.
  IHHHHGF
  HHKKKGF
  HHKKKGF
  HHHKGGF
  HGGKGFF
  .GFFFF.
]]

---@param shut boolean
---@return Canvas
local function gate(shut)
  local bars = Canvas.new(32, 32)
  for x = 7, 23, 4 do
    bars:rect(x, 6, 1, shut and 25 or 6, "R"):rect(x + 1, 6, 1, shut and 24 or 5, "Q")
  end
  if shut then bars:rect(5, 13, 22, 1, "R"):rect(5, 25, 22, 1, "R") end
  local canvas = Canvas.new(32, 32):rect(4, 6, 24, 26, function(_, y)
    return y < 24 and "K" or y < 28 and "Ka" or "a"
  end):stamp(bars, 0, 0)
  if shut then canvas:stamp(parts.inked(LOCK), 12, 15) end
  boulder(canvas, { 1, 8, 5, 8, 5, 31, 1, 31 })
  boulder(canvas, { 27, 8, 31, 8, 31, 31, 27, 31 })
  boulder(canvas, { 3, 1, 29, 1, 31, 3, 31, 9, 1, 9, 1, 3 })
  return canvas:stamp(MOTH, 12, 3, "P")
end

---@param steps string[] From the farthest step to the nearest, each with a tone for its four rows.
---@return Canvas
local function stairs(steps)
  return Canvas.new(16, 16):fill(function(x, y)
    if x == 0 or x == 15 then return "K" end
    if x == 1 or x == 14 then return x == 1 and "R" or "Q" end
    local row = x == 2 and 4 or y % 4 + 1
    return steps[y // 4 + 1]:sub(row, row)
  end)
end

local BONES = Canvas.grid [[
  ..SSSSR.......
  .SWSSSSR......
  .SKKSKKR....S.
  .SKKSKKR...SRR
  ..SSKRR...SR..
  ..SRSRQ.SSR...
  .........R....
]]

return {
  entrance = entrance(),
  pillar = pillar(),
  gate = Canvas.strip { gate(true), gate(false) },
  stairs_down = stairs { "KKKK", "Kbaa", "aQPP", "PRQQ" },
  stairs_up = stairs { "WWSR", "SSRQ", "RRQP", "QQPa" },
  bones = Canvas.new(16, 16):stamp(parts.inked(BONES), 0, 5),
}
