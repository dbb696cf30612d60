-- The pieces of the great beast of the land. Their styles follow the genes of the animals.

local strokes = require "art.survival.beast_strokes"

local horn, on, tooth = strokes.horn, strokes.on, strokes.tooth

local drawers = {}

---Smooth, striped, shaggy or plated.
---@param pen Pen
---@param style integer
---@param spine number[][] Points along the back.
local function hide(pen, style, spine)
  for index, point in ipairs(spine) do
    local x, y = point[1], point[2]
    if style == 2 then
      pen:limb({ x, y + 3, x + 4, y - 7, x - 1, y - 14 - index % 2 * 5 }, 2.6, 0.5, on "=")
    elseif style == 3 then
      pen:limb({ x + 3, y - 3, x, y + 3, x - 6, y + 3 }, 3.5, 0.5, "#")
    elseif style == 4 then
      horn(pen, { x, y - 2, x - 1, y + 3, x - 4, y + 5 + index % 2 * 2 }, 3.2)
    end
  end
  strokes.pattern(pen, function(x, y)
    local tuft = (x + y // 6 * 4 - y % 6 // 2) % 7 == 0 and y % 6 < 4
    return style == 1 and strokes.is_spot(x, y) and "%"
      or style == 3 and tuft and "%"
      or style == 4 and strokes.is_scale_rim(x, y, 8) and "%"
      or nil
  end)
end

function drawers.quadruped(pen, style)
  pen:blob(-19, 33, 15, 13, "#")
  pen:blob(-3, 33, 22, 12, "#")
  pen:blob(12, 36, 18, 18, "#")
  pen:limb({ 16, 40, 24, 42, 28, 40 }, 11, 9, "#")
  pen:limb({ -16, 19, 16, 14, 32, 28 }, 4, 8, on "+")
  hide(pen, style, { { -26, 44 }, { -18, 46 }, { -10, 45 }, { -2, 48 }, { 6, 53 }, { 14, 54 } })
end

function drawers.biped(pen, style)
  pen:blob(-5, 30, 16, 14, "#")
  pen:limb({ -4, 32, 0, 44, 7, 50 }, 14, 16, "#")
  pen:limb({ 10, 54, 16, 58, 19, 57 }, 10, 9, "#")
  pen:limb({ 7, 20, 19, 32, 23, 48 }, 6, 8, on "+")
  hide(pen, style, { { -19, 37 }, { -16, 45 }, { -12, 53 }, { -7, 60 }, { 0, 65 } })
end

function drawers.serpent(pen, style, frame)
  local arch = frame == 1 and 0 or 5
  pen:limb({ -50, 7, -42, 4, -34, 15 + arch }, 6, 8, "#")
  pen:limb({ -34, 15 + arch, -22, 32 + arch, -10, 16 }, 8, 10, "#")
  pen:limb({ -10, 16, 6, 0, 17, 16 }, 10, 11, "#")
  pen:limb({ 17, 16, 23, 28, 12, 38 }, 11, 10, "#")
  pen:limb({ 12, 38, 8, 46, 19, 45 }, 10, 9, "#")
  pen:limb({ -14, 7, 22, -14, 30, 20 }, 4, 6, on "+")
  pen:limb({ 30, 20, 29, 32, 23, 39 }, 6, 4, on "+")
  pen.cell:fill(function(x, y, old)
    return old == "+" and (y + x // 3) % 4 == 0 and "-" or nil
  end)
  local top = 32 + arch * 0.75
  hide(pen, style, { { -39, top - 12 }, { -31, top - 3 }, { -21, top }, { -9, 27 }, { 3, 44 } })
end

-- Of each frame of a leg: how far forward its foot is, and how far off the ground.
local STEPS = { { 0, 0 }, { 10, 0 }, { 4, 0 }, { -3, 0 }, { -10, 1 }, { -5, 6 }, { 6, 6 } }

---A paw, a hoof, a talon or a pillar. The hip is 29 pixels above the ground.
function drawers.leg(pen, style, frame)
  local x, y = STEPS[frame][1], STEPS[frame][2] - 29
  local knee_x, knee_y = x / 2 + 3 + STEPS[frame][2] / 2, y / 2 + 2
  local shin = ({ 4, 3, 2.6, 5.5 })[style]
  pen:limb({ 0, 0, knee_x / 2, knee_y / 2, knee_x, knee_y }, 8.5, shin + 2, "#")
  pen:limb({ knee_x, knee_y, x - 5, y + 9, x - 1, y + shin }, shin + 2, shin, "#")
  pen:blob(x + 1, y + 3, style == 2 and 4.5 or 6.5, 3.4, "#")
  pen:blob(x, y + 2, 9, 8, on "+")
  if style == 2 then
    pen:blob(x, y + 1, 9, 3.6, on("n", "+"))
    pen:ray(x + 2, y, math.pi / 2, 3, 0.6, 0.6, "K")
  else
    for toe = 0, 2 do
      local from = x + 5 - toe * 4
      horn(pen, { from, y + 3, from + 2, y + 3, from + (style == 3 and 4.5 or 2.5), y }, 1.4, "QSW")
    end
  end
end

-- A hound, a cat, a bird, a lizard, a boar and a tapir: the reach of the snout, its radius at the
-- tip, and the length of the fangs.
local SNOUTS =
  { { 30, 3.6, 6 }, { 21, 5, 10 }, { 18, 5, 0 }, { 33, 3.4, 3 }, { 26, 5, 0 }, { 25, 4.5, 4 } }

function drawers.head(pen, style, frame)
  local reach, tip, fangs = table.unpack(SNOUTS[style])
  local gape, beaked = frame == 2 and -0.62 or -0.06, style == 3
  local length = beaked and 22 or reach - 6
  local chin_x, chin_y = 6 + length * math.cos(gape), -7 + length * math.sin(gape)
  for step = 0, frame == 2 and 6 or -1 do
    pen:ray(8, -5, gape * step / 6, length * 0.62, 2, 2, "A")
  end
  pen:ray(6, -7, gape, length, 5, 2.2, beaked and "F" or "+")
  if frame == 2 then
    pen:limb({ 10, -6, 16, -7, chin_x - 5, chin_y + 6 }, 1.6, 1.2, "C")
    for along = 0, beaked and -1 or 2 do
      tooth(pen, chin_x - 1 - along * 3.4, chin_y + 2 + along * 2, 4 - along * 0.6)
    end
  end
  pen:blob(7, 3, 12, 11, "#")
  for lock = 0, 2 do
    pen:limb({ 4, -2 - lock * 2, -2, -3 - lock * 3, -7 + lock * 2, -2 - lock * 5 }, 4, 0.5, "#")
  end
  pen:limb({ 12, 3, 20, 1, reach, 0 }, 7.5, tip, "#")
  pen:limb({ 14, -4, 20, -3, reach, -2 }, 2.5, 3, on "+")
  if frame == 1 then
    pen:limb({ 9, -3, 14, -7, reach + 1, -tip - 0.5 }, 0.6, 0.6, on("K", "#+F"))
  end
  if beaked then
    horn(pen, { 20, 1.5, 36, 4, 34, -11 }, 6.4, "FGH")
  elseif style == 5 then
    pen:blob(reach + 4, 0, 2.6, 4.6, "w")
    pen:blob(reach + 4.5, 1, 1, 1.6, "A")
    horn(pen, { chin_x - 5, chin_y, chin_x + 5, chin_y + 1, chin_x + 1, chin_y + 16 }, 2.6, "RSW")
  elseif style == 6 then
    pen:limb({ reach, 1, reach + 13, 2, reach + 9, frame == 2 and 11 or -13 }, 4.2, 2.2, "#")
  else
    pen:blob(reach + tip - 1.5, 1.6, style == 4 and 1 or 2.2, style == 4 and 1 or 1.8, "K")
  end
  for along = 0, fangs > 0 and (reach - 12) // 4 or -1 do
    tooth(pen, reach - along * 4, -tip - along * 0.2, along == 0 and -fangs or -2.4)
  end
  pen:limb({ 17, 6, 19, 5, 20, 3 }, 0.6, 0.6, on "%")
  strokes.eye(pen, 12, 5, 2.6)
end

---Pointed ears, long ears, a bull's horns, antlers or a ram's horns. The point is the crown.
function drawers.crest(pen, style)
  if style <= 2 then
    for _, x in ipairs { 5, -3 } do
      local path = style == 1 and { x, 0, x - 1, 8, x - 5, 15 } or { x, 0, x - 4, 20, x - 18, 27 }
      pen:limb(path, 4.6, style == 1 and 0.5 or 2.4, x > 0 and "%" or "#")
      pen:limb(path, 2, 0.4, on("+", "#"))
    end
  elseif style == 3 then
    horn(pen, { 5, 0, 8, 16, 26, 18 }, 3.6, "pqr")
    horn(pen, { -2, -1, -4, 20, 19, 24 }, 4.8)
  elseif style == 4 then
    for _, beam in ipairs { { 9, "pqr" }, { 0, "qsI" } } do
      local x, ramp = beam[1], beam[2]
      horn(pen, { x - 4, 9, x + 6, 10, x + 10, 19 }, 2, ramp)
      horn(pen, { x - 9, 16, x - 1, 20, x, 31 }, 2, ramp)
      horn(pen, { x - 14, 22, x - 9, 27, x - 10, 37 }, 1.8, ramp)
      horn(pen, { x - 1, 0, x - 5, 17, x - 23, 28 }, 3.2, ramp)
    end
  else
    for step = 60, 0, -1 do
      local angle, radius = 0.5 + step * 0.095, 11 - step * 0.085
      local x, y = -6 + radius * math.cos(angle), 3 + radius * math.sin(angle)
      local girth = 5.2 - step * 0.07
      pen:blob(x, y, girth, girth, step % 5 == 0 and "p" or "r")
      pen:blob(x - 0.8, y + 1, girth * 0.6, girth * 0.6, step % 5 == 0 and "r" or "z")
    end
  end
end

---A whip, a ringed tail, a brush or a club.
function drawers.tail(pen, style, frame)
  local swing = ({ 0, 3, 5, 3 })[frame]
  local x, y = -29, 8 + swing * 1.6
  pen:limb({ 0, 0, -18, -10 + swing, x, y }, 5, style == 3 and 6.5 or 2.4, "#")
  if style == 2 then
    strokes.pattern(pen, function(across, up)
      return (across - up) % 9 < 3 and "=" or nil
    end)
  elseif style == 4 then
    for spike = 0, 3 do
      local dx, dy = math.cos(0.5 + spike), math.sin(0.5 + spike)
      horn(pen, { x, y, x + 5 * dx, y + 5 * dy, x + 9 * dx, y + 9 * dy }, 3)
    end
    pen:blob(x, y, 4.5, 4.5, "+")
  else
    pen:limb({ x, y, x - 4, y + 4, x - 2, y + 10 }, style == 3 and 6.5 or 3.8, 0.5, "+")
  end
end

function drawers.wing(pen, _, frame)
  local lift = ({ 0, -0.14, -0.34, -0.14 })[frame]
  local x, y = 23 * math.cos(1.65 - lift), 23 * math.sin(1.65 - lift)
  for step = 0, 60 do
    local scallop = 5 * math.abs(math.sin(step / 20 * math.pi))
    pen:ray(x, y, 2.55 - lift + step * 0.03, 37 - step * 0.21 - scallop, 1, 1, "+")
  end
  for finger = 0, 2 do
    pen:ray(x, y, 2.55 - lift + finger * 0.6, 39 - finger * 4.2, 1.8, 0.6, "#")
  end
  pen:limb({ 0, 0, -7, 10, x, y }, 5, 2.6, "#")
  horn(pen, { x, y, x + 3, y + 5, x + 7, y + 4 }, 2)
end

---A clawed arm or a fin, lowered and then raised.
function drawers.arm(pen, style, frame)
  pen.angle = frame == 2 and 0.9 or 0
  if style == 1 then
    pen:limb({ 0, 0, 0, -14, 13, -11 }, 6.5, 3.6, "#")
    for claw = -1, 1 do
      horn(pen, { 14, -11 + claw * 2, 21, -9 + claw * 3, 23 + claw, -16 + claw * 4 }, 1.7, "QSW")
    end
  else
    for spine = 0, 24 do
      local rib = spine % 6 == 0
      pen:ray(0, 0, -1.7 + spine * 0.04, rib and 21 or 17, 2, 0.8, rib and "-" or "+")
    end
  end
end

---A ruff, or a great mane.
function drawers.mane(pen, style)
  for ring = 2, 0, -1 do
    for lock = 0, 10 do
      local angle, long = 1.2 + lock * 0.36 + ring * 0.17, 11 + ring * (3 + style * 1.6)
      local x, y = long * math.cos(angle), long * math.sin(angle)
      pen:limb({ 0, 0, x * 0.8, y * 0.8 + 2, x - 3, y - 3 }, 6.5, 0.5, "-")
      pen:limb({ 0, 1, x * 0.8, y * 0.8 + 3, x - 2, y - 1 }, 5.5, 0.4, "+")
    end
  end
end

return drawers
