-- The pieces that animals are put together from. Each is drawn as a silhouette of "#" for the coat
-- and "+" for its markings, then lit and parted into layers. "%" and "=" are the coat's faint and
-- deep creases, and "-" those of the markings.

local Canvas = require "art.canvas"
local drawn = require "art.survival.animal_heads"
local fill = require("art.survival.part_sheets").fill
local layout = require "animal_layout"

local SMOOTH, STRIPED, SHAGGY, PLATED = 1, 2, 3, 4
local COAT, MARKS = layout.COAT, layout.MARKS
local LAYERS = { ["#"] = COAT, ["%"] = COAT, ["="] = COAT, ["+"] = MARKS, ["-"] = MARKS }

---Draws on a cell from its point, with y up.
---@class Pen
---@field cell Canvas
---@field grid table From the plan.
local Pen = {}
Pen.__index = Pen

---@param x number
---@param y number
---@param rx number
---@param ry number
---@param paint Paint
function Pen:blob(x, y, rx, ry, paint)
  self.cell:ellipse(self.grid.x + x, self.grid.h - self.grid.y - y, rx, ry, paint)
end

---A curve that tapers.
---@param path number[] Its start, the point that it bends toward, and its end.
---@param from number A radius.
---@param to number
---@param paint Paint
function Pen:limb(path, from, to, paint)
  for step = 0, 24 do
    local t = step / 24
    local a, b, c = (1 - t) ^ 2, 2 * t * (1 - t), t * t
    local x, y = a * path[1] + b * path[3] + c * path[5], a * path[2] + b * path[4] + c * path[6]
    local radius = math.max(0.62, from + (to - from) * t)
    self:blob(x, y, radius, radius, paint)
  end
end

---@param paint Colour
---@return Paint paint That only covers what is already there.
local function over(paint)
  return function(_, _, old)
    return old and paint
  end
end

---Gives a bare body its pattern. `depth` and `rise` count pixels from its back and its belly.
---@param cell Canvas
---@param body integer
---@param girth number
---@param upright boolean Whether its belly faces forward.
---@return Canvas
local function patterned(cell, body, girth, upright)
  local function run(x, y, dx, dy)
    local count = 0
    while cell:get(x + dx * (count + 1), y + dy * (count + 1)) do
      count = count + 1
    end
    return count
  end
  local dx, dy, pitch = upright and 1 or 0, upright and 0 or 1, girth > 4 and 4 or 3
  local coat = cell:shaded(function(x, y)
    local depth, rise = run(x, y, -dx, -dy), run(x, y, dx, dy)
    local share, along = (depth + 0.5) / (depth + rise + 1), upright and y or x
    if body == PLATED then
      local seam = (along + depth // 3 * 2) % (pitch + 1) == 0 or (depth % 3 == 2 and girth > 4)
      return share < 0.58 and (seam and "-" or "+") or nil
    elseif body == SHAGGY then
      local curl = (x + y // 3 * 2) % 4
      return depth > 0 and ((y % 3 == 0 and curl == 0) or (y % 3 == 1 and curl == 1)) and "%" or nil
    elseif body == STRIPED and (along + depth // 3) % pitch == 0 and share < 0.62 then
      return "="
    end
    return share > (body == SMOOTH and 0.62 or 0.75) and "+" or nil
  end)
  return coat:fill(function(x, y)
    local along, on_back = upright and y or x, cell:get(x + dx, y + dy)
    if cell:get(x, y) or body < SHAGGY then
      return nil
    elseif body == SHAGGY then
      local beside = cell:get(x, y + 1) or cell:get(x, y - 1) or cell:get(x + 1, y)
      return beside and (x + y * dx) % 3 > 0 and "#" or nil
    end
    local tip = girth > 4 and along % (pitch + 1) == 2 and cell:get(x + 2 * dx, y + 2 * dy)
    return (tip or (on_back and along % (pitch + 1) > 1)) and "+" or nil
  end)
end

---@type table<string, fun(pen: Pen, bulk: integer, style: integer, frame: integer): Canvas?>
local draw = {}

function draw.torso(pen, bulk, style)
  local build, segments = (style - 1) // 12 + 1, (style - 1) % 12 // 4 + 1
  local torso = layout.torso(bulk, build, segments)
  for _, lobe in ipairs(torso.lobes) do
    pen:blob(lobe[1], lobe[2], lobe[3], lobe[4], "#")
  end
  return patterned(pen.cell, (style - 1) % 4 + 1, torso.girth, build == layout.BIPED)
end

function draw.serpent(pen, bulk, style, frame)
  local torso = layout.torso(bulk, layout.SERPENT, (style - 1) // 4 + 1)
  local neck, tail, girth = torso.joints.neck, torso.joints.tail, torso.girth
  local chest = neck[1] - girth
  for x = tail[1], chest, 0.25 do
    local along = (x - tail[1]) / (chest - tail[1])
    local radius = 1.3 + (girth - 1.3) * math.min(1, along * 1.5)
    local wave = 0.5
      + 0.5 * math.cos((x / (7 + 4 * bulk) + frame / layout.WALK_FRAMES) * 2 * math.pi)
    local arch = math.sin(along * math.pi)
    local lift = frame > layout.WALK_FRAMES and arch * 1.3 or wave * arch ^ 0.6
    pen:blob(x, radius + 0.7 + lift * (2 + bulk), radius, radius, "#")
  end
  local path = { chest, girth + 0.7, neck[1] + girth * 1.5, girth, neck[1] - 1, neck[2] }
  pen:limb(path, girth, girth * 0.75, "#")
  return patterned(pen.cell, (style - 1) % 4 + 1, girth, false)
end

-- Paws, hooves, stumps and talons: the radii of thigh and ankle, and how far the knee bends back.
local LEGS = { { 0.5, 0.25, 0.25 }, { 0.45, 0.16, 0.2 }, { 0.52, 0.42, 0 }, { 0.42, 0.12, 0.55 } }

function draw.leg(pen, bulk, style, frame)
  local build, legs = (style - 1) // 4 + 1, (style - 1) % 4 + 1
  local girth, form = layout.torso(bulk, build, 1).girth, LEGS[legs]
  local hip = layout.clearance(bulk, build, legs) + girth * 0.45
  local x, lift, reach = 0.0, 0.0, 0.8 + hip * 0.26
  if frame > layout.WALK_FRAMES + 1 then
    x, lift = reach * (frame == layout.WALK_FRAMES + 2 and 1.1 or -1.2), hip * 0.3
  elseif frame > 1 then
    local angle = (frame - 2) / layout.WALK_FRAMES * 2 * math.pi
    x, lift = reach * math.cos(angle), math.max(0, -math.sin(angle)) * (0.8 + bulk * 0.5)
  end
  local ankle = math.max(0.62, form[2] * girth * (bulk == 1 and 0.9 or 1))
  local width = math.floor(2 * ankle + 0.5)
  x, lift = math.floor(x + 0.5) + width % 2 / 2, math.floor(lift + 0.5) + 1
  local knee = x / 2 - form[3] * hip + lift - 1
  local thigh = form[1] * girth * (bulk == 1 and 0.8 or 0.92)
  pen:limb({ 0, hip, knee, hip * 0.45, x, lift + ankle }, thigh * 0.7, ankle, "#")
  pen:limb({ 0, hip, 0, hip * 0.8, knee * 0.5, hip * 0.65 }, thigh, thigh * 0.6, "#")
  local left, floor = pen.grid.x + x - width / 2, pen.grid.h - pen.grid.y - lift
  local toes, tall = ({ 1, 0, 0, 1 + bulk // 2 })[legs], legs < 3 and bulk > 1 and 2 or 1
  if legs == 4 then
    pen.cell:rect(0, floor - hip * 0.42, pen.grid.w, hip, over "+")
  end
  pen.cell:rect(left, floor - tall, width + toes, tall, legs == 2 and "=" or "+")
end

-- Each takes a length and how far it is wagged.
---@type fun(pen: Pen, n: number, wag: number)[]
local TAILS = {
  function(pen, n, wag)
    pen:limb({ 0, 0, -n * 2, -n * 0.3, -n * 1.6 + wag, n * 1.7 }, n * 0.32, n * 0.2, "#")
    pen:blob(-n * 1.6 + wag, n * 1.8, n * 0.42, n * 0.55, "+")
  end,
  function(pen, n, wag)
    pen:limb({ 0, 0, -n, 0, -n * 1.4, n * 0.7 + wag / 2 }, n * 0.3, n * 0.72, "#")
    pen:limb({ -n * 1.5, n + wag / 2, -n * 1.7, n * 1.5, -n * 2.3, n * 1.8 + wag }, n * 0.6, 0, "+")
  end,
  function(pen, n, wag)
    pen:blob(-n * 0.75, n * 0.3 + wag * 0.7, n * 0.75, n * 0.7, "+")
  end,
  function(pen, n, wag)
    pen:limb({ 0, -n * 0.2, -n * 1.3, -n, -n * 2.5, wag - n * 0.4 }, n * 0.65, n * 0.2, "#")
    pen:blob(-n * 2.5, wag - n * 0.3, n * 0.45, n * 0.45, "+")
  end,
  function(pen, n, wag)
    pen:limb({ 0, 0, -n, 0, -n * 1.7, 1 + wag }, 1.2, 0, "#")
  end,
  function(pen, n, wag)
    for bead = 0, 2 do
      local radius = 1 + n * 0.2 - bead * 0.2
      pen:blob(-1 - bead * (n + wag) * 0.35, 0.6 + bead * n * 0.65, radius, radius, "+")
    end
  end,
  function(pen, n, wag)
    for ray = 0, 2 do
      pen:limb({ 0, 0, -n, ray * 0.4, -n * (2 - ray * 0.4), ray * n * 0.8 + wag / 2 }, 1, 0.9, "+")
    end
  end,
  function(pen, n, wag)
    pen:limb({ 0, 0, -n * 2, 0, -n * 1.4 + wag / 2, n * 1.7 }, 1.2, 0.9, "#")
    pen:limb({ -n * 1.3 + wag / 2, n * 1.9, -n, n * 2.4, wag / 2, n * 2.1 }, n * 0.45, 0, "+")
  end,
}

local SWING = { 0, 1, 0, -1, 2 }

function draw.tail(pen, bulk, style, frame)
  TAILS[style](pen, bulk + 1, SWING[frame])
end

function draw.arm(pen, bulk, style, frame)
  local n, swing = bulk + 1, SWING[frame]
  if style <= 2 then
    local length, angle = n * (style == 1 and 1.4 or 2), 0.85 + swing * 0.42
    local x, y = length * math.sin(angle), -length * math.cos(angle)
    pen:limb({ 0, 0, x * 0.2, y, x, y }, n * 0.45, n * 0.3, "#")
    pen.cell = pen.cell:shaded(function(column, row)
      return not pen.cell:get(column, row + 1) and "=" or nil
    end)
    pen:blob(x, y, n * 0.42, n * 0.42, style == 1 and "+" or "#")
    for claw = -1, style == 2 and 1 or -2, 2 do
      local side = y + claw * n * 0.3
      pen:limb({ x + 1, side, x + n * 0.8, side + claw * 0.4, x + n * 0.9, side - 0.6 }, 0, 0, "+")
    end
    return pen.cell
  end
  -- A wing's feathers and a fin's rays fan out from the shoulder, backward.
  local wing = style == 3
  for ray = 3, 0, -1 do
    local angle = wing and 0.85 + ray * 0.27 - swing * 0.3 or 0.25 + ray * 0.4 + swing * 0.1
    local length = n * (wing and 3.4 - ray * 0.42 or 2.3 - ray * 0.12)
    local x, y = -length * math.sin(angle), length * math.cos(angle)
    local path = { 0, 0, x * 0.35, y * 0.5 + (wing and n * 0.6 or 0), x, y }
    pen:limb(path, n * 0.45, wing and n * 0.25 or 0, ray % 2 == 0 and "+" or "-")
  end
  pen:blob(-n * 0.3, wing and n * 0.25 or -n * 0.1, n * 0.8, n * 0.6, "#")
end

function draw.head(pen, bulk, style, frame)
  local head, cell = drawn.heads[bulk][style], pen.cell
  local open, hostile = frame % 2 == 0, frame > 2
  local left, top = pen.grid.x - bulk - 1, pen.grid.h - pen.grid.y - bulk - 2
  local hinge, eye_x, eye_y = nil, 0, 0
  for x = 0, head.width - 1 do
    local lip
    for y = 0, head.height - 1 do
      local colour = head:get(x, y)
      local jaw = colour == "j" or colour == "J"
      if colour == "e" then
        colour, eye_x, eye_y = "#", left + x, top + y
      elseif jaw then
        hinge, lip, colour = hinge or x, lip or y, colour == "j" and "+" or "F"
      end
      local drop = open and lip and math.min(bulk + 1, math.ceil((x - hinge) * 0.7)) or 0
      cell:set(left + x, top + y + drop, colour)
      if lip == y and x > hinge then
        local fang = (x - hinge) % 2 == 0
        if open then
          cell:rect(left + x, top + y, 1, drop, "A")
          cell:set(left + x, top + y, fang and "W" or nil)
        elseif hostile then
          cell:set(left + x, top + y, fang and "W" or "A")
          cell:set(left + x, top + y + 1, fang and bulk > 1 and x - hinge > 2 and "W" or nil)
        elseif bulk > 1 and colour == "+" then
          cell:set(left + x, top + y, "-")
        end
      end
    end
  end
  cell:stamp(drawn.eyes[bulk][hostile and 2 or 1], eye_x - 1, eye_y - 1)
end

function draw.crest(pen, bulk, style)
  local crest = drawn.crests[bulk][style]
  pen.cell:stamp(crest, pen.grid.x - 2 * bulk - 2, pen.grid.h - pen.grid.y - 3 * bulk - 4)
end

function draw.collar(pen, bulk)
  local n = bulk + 1
  pen:limb(
    { -n - 0.8, 0, -n - 0.5, -n - 1.8, n * 0.4, -n - 1.4 },
    0.6 + n * 0.2,
    0.6 + n * 0.2,
    "+"
  )
  pen:blob(n * 0.4, -n - 2.6, 0.6 + n * 0.3, 0.6 + n * 0.3, "G")
  pen:blob(n * 0.4 - 0.4, -n - 2.2, 0.3 + n * 0.2, 0.3 + n * 0.2, "I")
end

---The greys are the steel ramp, whose shadows are cool, so that a tinted coat shifts in hue.
---@param piece Canvas
---@param layer integer
---@param lit_above boolean False for what grows out of the body's underside.
---@return Canvas
local function layer_of(piece, layer, lit_above)
  if layer == layout.LINE then
    return Canvas.new(piece.width, piece.height):stamp(piece:outlined "K", 0, 0, "K")
  end
  return Canvas.new(piece.width, piece.height):fill(function(x, y)
    local colour = piece:get(x, y)
    if not colour or (LAYERS[colour] or layout.PLAIN) ~= layer then
      return nil
    elseif layer == layout.PLAIN then
      return colour
    elseif colour == "=" then
      return "QR"
    elseif colour == "-" or colour == "%" then
      return "R"
    end
    local function clear(dx, dy)
      return not piece:get(x + dx, y + dy)
    end
    if clear(0, -1) then
      return lit_above and "W" or "S"
    elseif clear(0, 1) or (not lit_above and clear(1, 0) and not clear(-1, 0)) then
      return layer == layout.COAT and "R" or "RW"
    elseif layer == layout.MARKS or clear(0, -2) and lit_above then
      return "SW"
    end
    return (clear(0, 2) or clear(1, 0)) and "RS" or "S"
  end)
end

---@param piece Canvas
---@return boolean Whether there is room for its outline.
local function has_margin(piece)
  for index in pairs(piece.pixels) do
    local x, y = index % piece.width, index // piece.width
    if x == 0 or y == 0 or x == piece.width - 1 or y == piece.height - 1 then
      return false
    end
  end
  return true
end

local images = {}
for bulk, grids in ipairs(layout.pieces) do
  for name, grid in pairs(grids) do
    fill(images, grid, function(cell, column, style)
      local pen = setmetatable({ cell = cell, grid = grid }, Pen)
      local piece = draw[name](pen, bulk, style, (column - 1) % grid.frames + 1) or cell
      if not has_margin(piece) then
        print(("the %s of bulk %d, style %d, needs a larger cell"):format(name, bulk, style))
      end
      return layer_of(piece, (column - 1) // grid.frames + 1, name ~= "leg")
    end)
  end
end

return images
