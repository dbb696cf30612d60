-- The pieces of the great beast of the deep. Their styles follow the genes of the crawlers.

local strokes = require "art.survival.beast_strokes"

local horn, on = strokes.horn, strokes.on

local drawers = {}

---@param pen Pen
---@param x number
---@param y number
---@param radius number
local function ember(pen, x, y, radius)
  pen:blob(x, y, radius + 1, radius + 1, "A")
  pen:blob(x, y, radius, radius, "C")
  pen:blob(x - 0.3, y + 0.3, radius * 0.7, radius * 0.7, "G")
  pen:blob(x - 0.6, y + 0.6, radius * 0.35 + 0.3, radius * 0.35 + 0.3, "I")
end

function drawers.leg(pen, _, frame)
  local x, y = ({ 9, 2, -6, 2 })[frame], frame == 4 and -14 or -19.5
  pen:limb({ 0, 0, 3, 5, 7 + x / 3, 2 }, 3, 2.4, "#")
  pen:limb({ 7 + x / 3, 2, 11 + x / 2, -8, x, y }, 2.6, 0.5, "+")
end

---One segment of the body: smooth and then spined, each with three strengths of glow.
function drawers.plate(pen, style)
  local glow = (style - 1) % 3 + 1
  if style > 3 then
    horn(pen, { 1, 15, -1, 28, -11, 36 }, 4.6, "PQS")
  end
  pen:blob(0, -5, 12, 8, "+")
  pen.cell:fill(function(x, _, old)
    return old and x % 4 == 0 and old == "+" and "-" or nil
  end)
  pen:blob(0, 6, 13, 15, "#")
  pen:limb({ -4, -3, -10, -6, -16, -9 }, 5, 0.5, "#")
  pen:limb({ -2, 18, -14, 8, -5, -6 }, 0.6, 0.6, on "=")
  pen:limb({ 3, 18, -8, 8, 0, -6 }, 0.6, 0.6, on "%")
  ember(pen, -5, 10, 0.8 + glow * 0.9)
  if glow == 3 then
    ember(pen, -1, 17, 1.2)
  end
end

---By its eyes, from none to many, and then with fangs.
function drawers.head(pen, style, frame)
  local eyes, reach = (style - 1) % 3, style > 3 and 38 or 32
  local gape = frame == 2 and 13 or 2
  pen:blob(14, -3, 7, 7, frame == 2 and "C" or "A")
  pen:blob(16, -3, 3.5, 3.5, frame == 2 and "H" or "m")
  for side = -1, 1, 2 do
    local y = -4 + side * 5
    horn(pen, { 14, y, reach - 7, y + side * (gape * 0.6 + 8), reach, -4 + side * gape }, 4, "ABD")
    for spike = 0, 1 do
      local x, root = reach - 9 - spike * 5, y + side * (gape * 0.45 + 1 - spike)
      strokes.tooth(pen, x, root, -side * 3.5)
    end
  end
  pen:blob(2, 1, 14, 14, "#")
  pen:limb({ 4, 8, 14, 9, 21, 3 }, 7, 1.5, "#")
  pen:limb({ 4, 9, -5, 15, -13, 19 }, 6, 0.5, "#")
  pen:limb({ -8, -9, 4, -16, 15, -8 }, 3, 3, on "+")
  pen:limb({ -3, 12, -9, 2, -3, -7 }, 0.6, 0.6, on "=")
  if eyes == 0 then
    for slit = 0, 2 do
      pen:limb({ 3 + slit * 4, 7, 5 + slit * 4, 4, 3 + slit * 4, 0 }, 0.7, 0.7, "G")
    end
  else
    strokes.eye(pen, 8, 3, 3)
  end
  if eyes == 2 then
    ember(pen, 1, -2, 1.4)
    ember(pen, 14, 8, 1.2)
    ember(pen, 5, 11, 1.2)
  end
end

function drawers.feeler(pen, style, frame)
  local long = 12 + style * 9
  for _, lean in ipairs { 0.62, 1 } do
    local x, y = long * lean + frame * 2, long * (1.15 - 0.7 * lean) - frame * 2
    pen:limb({ 0, 0, x * 0.15, y + 11, x, y }, 1.6, 0.7, lean == 1 and "+" or "-")
  end
end

---A tail that ends in a lamp or in a sting, at rest and then raised.
function drawers.sting(pen, style, frame)
  local x, y = 0, 0
  for joint = 0, 6 do
    local angle = 3 - joint * (frame == 2 and 0.44 or 0.38)
    local radius = 7.5 - joint * 0.55
    pen:blob(x, y, radius + 0.8, radius + 0.8, on("=", "#+"))
    pen:blob(x, y, radius, radius, joint % 2 == 0 and "#" or "+")
    x, y = x + 8 * math.cos(angle), y + 8 * math.sin(angle)
  end
  if style == 1 then
    ember(pen, x, y, 5)
  else
    horn(pen, { x - 3, y - 1, x + 8, y + 6, x + 15, y - 5 }, 4.6, "ABD")
  end
end

return drawers
