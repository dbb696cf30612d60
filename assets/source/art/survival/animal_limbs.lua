-- Animals' legs, arms, wings, fins and tails, as animal_parts.lua wants them drawn.

local Canvas = require "art.canvas"
local anatomy = require "animal_anatomy"
local layout = require "animal_layout"

local ARM, LEG, TAIL = layout.ARM, layout.LEG, layout.TAIL

---@type table<string, PieceDrawer>
local draw = {}

-- Paws, hooves, stumps and talons: the radii of thigh and ankle, and how far the knee bends back.
local LEGS = { { 0.5, 0.25, 0.25 }, { 0.45, 0.16, 0.2 }, { 0.52, 0.42, 0 }, { 0.42, 0.12, 0.55 } }

-- Where the foot is in each frame of a run: how far forward and how high, in lengths of the leg.
local RUN = { { 0.7, 0.35 }, { 0.05, 0 }, { -0.8, 0.35 }, { -0.1, 0.45 } }

function draw.leg(pen, bulk, style, frame)
  local length, legs = (style - 1) // 4 + 1, (style - 1) % 4 + 1
  local girth, form, belly = anatomy.girth(bulk), LEGS[legs], anatomy.LEGS[bulk][length]
  local hip, thigh = belly + girth * 0.45, form[1] * girth * (bulk == 1 and 0.8 or 0.95)
  local ankle = math.max(0.62, form[2] * girth * (bulk == 1 and 0.9 or 1) * (1.2 - length * 0.05))
  if frame == LEG.folded then
    pen:blob(-0.5, girth * 0.55 + 1, girth * 0.6, girth * 0.55, "#")
    pen:limb({ 0, 2, girth * 0.4, 2, girth * 0.7, 2 }, 1.1, 1.1, "#")
    pen:blob(girth * 0.8, 2, 1.3, 1.1, legs == 2 and "=" or "+")
    pen.open = function(x, y)
      return x < pen.x or pen.y - y > girth * 0.8
    end
    return
  end
  local x, lift = 0.0, 0.0
  if frame >= LEG.run then
    local foot = RUN[frame - LEG.run + 1]
    x, lift = foot[1] * (hip * 0.85 + 1.5), foot[2] * hip
  elseif frame >= LEG.walk then
    local angle = (frame - LEG.walk) / 6 * 2 * math.pi
    x = (1.2 + hip * 0.24) * math.cos(angle)
    lift = math.max(0, -math.sin(angle)) * math.min(0.8 + bulk * 0.5, belly * 0.6)
  end
  local width = math.floor(2 * ankle + 0.5)
  x, lift = math.floor(x + 0.5) + width % 2 / 2, math.floor(lift + 0.5) + 1
  local knee = x / 2 - (length == 1 and 0.8 or form[3]) * hip * 0.85 + (lift - 1) * 0.6
  pen:limb({ 0, hip, knee, hip * 0.45 + lift / 3, x, lift + ankle }, thigh * 0.7, ankle, "#")
  pen:limb({ 0, hip, 0, hip * 0.8, knee * 0.5, hip * 0.65 }, thigh, thigh * 0.6, "#")
  local left, floor = pen.x + x - width / 2, pen.y - lift
  local toes, tall = ({ 1, 0, 0, 1 + bulk // 2 })[legs], legs < 3 and bulk > 1 and 2 or 1
  if legs == 4 then
    pen.cell:rect(0, floor - hip * 0.42, pen.cell.width, hip, function(_, _, old)
      return old and "+"
    end)
  end
  pen.cell:rect(left, floor - tall, width + toes, tall, legs == 2 and "=" or "+")
  pen.open = function(column, y)
    return pen.y - y > belly + 1 and math.abs(column + 0.5 - pen.x) < thigh + 1.5
  end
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

-- How far each tail points above straight back, in radians.
local CARRIAGES = { 0.75, 0.65, 0.35, -0.15, 0.2, 0.85, 0.4, 0.9 }
local SWING = { 0, 1, 0, -1, 2 }

function draw.tail(pen, bulk, style, frame)
  local n, wag = bulk + 1, frame < TAIL.stream and SWING[frame] or frame % 2 - 0.5
  if frame == TAIL.erect then
    pen.angle, pen.scale = CARRIAGES[style] - 0.95, 1.25
  elseif frame >= TAIL.fan then
    for ray = 0, 4 do
      local angle, length = 1.5 + ray * 0.36 + wag * 0.16, n * 2.7 + 2
      pen:ray(0, 0, angle, length, 0.8, n * 0.42, ray % 2 == 0 and "+" or "-")
      pen:blob(length * math.cos(angle), length * math.sin(angle), n * 0.42, n * 0.42, "#")
    end
    pen.angle = CARRIAGES[style] - 0.9
  elseif frame >= TAIL.stream then
    -- A serpent's lies on the ground, and can go no lower.
    pen.angle = (CARRIAGES[style] - 0.1) * (style > 4 and 0.3 or 1)
  end
  TAILS[style](pen, n, wag)
end

local PAW, WING, FIN, SPADE = 1, 3, 4, 5

-- By bulk.
local CLAWS = Canvas.grids [[
  #++.  #+++.  .#+++.
  ##..  ##..+  ###..+
  #++.  #++..  ##+++.
  ....  ...+.  .#...+
]]
local SPADES = Canvas.grids [[
  .....  .......  .##++++..
  #+++.  .#++++.  ####++++.
  ##..+  ###..++  ####....+
  #+++.  ##+++.+  ###++++..
  ....+  ###.++.  ####..++.
  .....  .#++.+.  .##+++.+.
  .....  ....+..  .....++..
]]

-- By frame: how far a hand is swung forward from straight down, in radians.
local REACHES = { 0.85, 1.27, 0.85, 0.43, 1.7, 2.1, 1.6, 1.3, 1.4, 0.2 }

---@param pen Pen
---@param n integer
---@param style integer
---@param frame integer
local function hand(pen, n, style, frame)
  local length, angle = n * (style == PAW and 1.4 or style == SPADE and 1.2 or 1.7), REACHES[frame]
  angle = style == SPADE and 0.5 + angle * 0.75 or angle
  local x, y = length * math.sin(angle), -length * math.cos(angle)
  pen:limb({ 0, 0, x * 0.2, y, x, y }, n * 0.45, n * 0.3, "#")
  if style == PAW then
    pen:blob(x, y, n * 0.42, n * 0.42, "+")
  else
    local claws = (style == SPADE and SPADES or CLAWS)[n - 1]
    pen.cell:stamp(claws, pen.x + x - 1, pen.y - y - claws.height // 2)
  end
end

---A wing's feathers and a fin's rays fan out from the shoulder, backward.
---@param pen Pen
---@param n integer
---@param wing boolean
---@param frame integer
local function fan(pen, n, wing, frame)
  local swing = SWING[frame] or frame % 2 * 2 - 1
  local spread = frame == ARM.spread or frame == ARM.spread + 1
  for ray = spread and 4 or 3, 0, -1 do
    local angle = wing and 0.85 + ray * 0.27 - swing * 0.3 or 0.25 + ray * 0.4 + swing * 0.1
    local length = n * (wing and 3.4 - ray * 0.42 or 2.3 - ray * 0.12)
    if spread then
      angle, length = 0.3 + ray * 0.3 + swing * 0.12, length * (wing and 1.5 or 1.25) + ray * 0.4
    elseif frame == ARM.folded then
      angle, length = 1.4 + ray * 0.14, length * 0.9
    end
    local x, y = -length * math.sin(angle), length * math.cos(angle)
    local path = { 0, 0, x * 0.35, y * 0.5 + (wing and n * 0.6 or 0), x, y }
    local paint = (ray % 2 == 0 or not wing) and "+" or "-"
    if not wing and ray > 0 then -- the web between two rays
      pen:ray(0, 0, angle + math.pi / 2 - 0.2, length * 0.75, n * 0.4, n * 0.4, "-")
    end
    pen:limb(path, n * (wing and 0.45 or 0.2), wing and n * 0.25 or 0, paint)
  end
  pen:blob(-n * 0.3, wing and n * 0.25 or -n * 0.1, n * 0.8, n * 0.6, "#")
end

function draw.arm(pen, bulk, style, frame)
  local n = bulk + 1
  if style == WING or style == FIN then
    fan(pen, n, style == WING, frame)
  else
    hand(pen, n, style, frame)
  end
  local root = n * ((style == WING or style == FIN) and 1.2 or 0.9)
  pen.open = function(x, y)
    return (x + 0.5 - pen.x) ^ 2 + (y + 0.5 - pen.y) ^ 2 < root ^ 2
  end
end

return draw
