-- The pieces of the great beast of the sea. Their styles follow the genes of the fish.

local strokes = require "art.survival.beast_strokes"

local on, tooth = strokes.on, strokes.tooth

---Half the body's length; and half its height, from a round fish to a slim one.
local LONG, GIRTHS = 48, { 25, 20, 16 }

---The tail's width in each frame, as it swings toward the viewer and away.
local BEATS = { 1, 0.85, 0.6, 0.85 }

local drawers = {}

---@param girth number
---@param x number
---@return number half_height
local function height_at(girth, x)
  local along = x / LONG
  return along > 0.25 and girth * math.sqrt(math.max(1 - ((along - 0.25) / 0.78) ^ 2, 0))
    or 4 + (girth - 4) * math.cos((0.25 - along) / 1.25 * math.pi / 2) ^ 1.3
end

---By girth, then markings: bars, spots, a stripe, or only the pale belly.
function drawers.body(pen, style, frame)
  local girth, marks = GIRTHS[(style - 1) // 4 + 1], (style - 1) % 4 + 1
  local gape = frame == 2 and 0.62 or 0.1
  pen.cell:fill(function(column, row)
    local x, y = column - pen.x, pen.y - row
    local height, mouth = height_at(girth, x), (x - 20) * gape
    if math.abs(x) > LONG or math.abs(y) > height then
      return nil
    elseif x > 20 and y < -3 + mouth * 0.35 and y > -4 - mouth then
      return x < 33 and "A" or frame == 1 and "K" or nil
    end
    local marked = x < 16
      and (
        marks == 1 and (x + y * y // 60) % 14 < 2 + y / 7
        or marks == 2 and strokes.is_spot(x, y)
        or marks == 3 and math.abs(y - 2 - 1.5 * math.sin(x / 4)) < 2.5
      )
    local scaled = x < 13 and strokes.is_scale_rim(x, y, 6)
    return (marked or y < -0.5 * height) and (scaled and "-" or "+") or scaled and "%" or "#"
  end)
  local chin_x, chin_y = 49 - gape * 6, -8 - gape * 25
  pen:limb({ 18, -girth * 0.62, 36, chin_y - 3, chin_x, chin_y }, girth * 0.3, 2.6, "+")
  for along = 0, 4 do
    local x = 45 - along * 4.6
    tooth(pen, x - 2, -2.5 + (x - 20) * gape * 0.35, along % 2 == 0 and -5.5 or -3.5)
    tooth(pen, chin_x - along * 4.6, chin_y + 2 + along * gape * 3.6, 8.5 - along * 1.4)
  end
  for gill = 0, 2 do
    local x, reach = 19 - gill * 3.5, girth * (0.6 - gill * 0.1)
    pen:limb({ x, reach, x - 7, 0, x, -reach }, 0.6, 0.8, on("=", "#%+-"))
  end
  strokes.eye(pen, 31, girth * 0.2 + 4, 3.4)
end

---A fan of webbed rays.
---@param pen Pen
---@param root fun(along: number): number, number, number, number Gives x, y, angle and length.
---@param rays integer
local function fan(pen, root, rays)
  for step = 0, rays * 16 do
    local x, y, angle, length = root(step / rays / 16)
    pen:ray(x, y, angle, length - 4 * math.abs(math.sin(step / 16 * math.pi)) - 1, 1, 0.8, "+")
  end
  for ray = 0, rays do
    local x, y, angle, length = root(ray / rays)
    pen:ray(x, y, angle, length, 1.1, 0.5, "#")
  end
end

---By girth, then the length of the fins.
function drawers.fins(pen, style, frame)
  local girth, long = GIRTHS[(style - 1) // 3 + 1], 11 + (style - 1) % 3 * 5
  local ripple = (1 - BEATS[frame]) * 0.5
  fan(pen, function(along)
    local angle, fork = math.pi + (along - 0.5) * 2 * (0.8 + ripple), math.abs(along - 0.5) * 2
    return -LONG + 3, 0, angle, (long + 6 + 10 * fork * fork) * (1 - ripple * 0.6)
  end, 6)
  fan(pen, function(along)
    local x = 18 - along * 46
    return x, height_at(girth, x) - 2, 1.95 + along * 0.5 + ripple, long * (1.1 - 0.5 * along) + 2
  end, 7)
  for _, start in ipairs { 10, -20 } do
    fan(pen, function(along)
      local x = start - along * 7
      return x, 2 - height_at(girth, x), -2 - along * 0.8 - ripple, long * (0.9 - 0.2 * along)
    end, 3)
  end
end

return drawers
