-- Animals' heads in each expression, and their crests, as animal_parts.lua wants them drawn.

local Canvas = require "art.canvas"
local drawn = require "art.survival.animal_heads"
local layout = require "animal_layout"

local CALM, HOSTILE, PREDATOR = 1, 2, 3
local DOWN, UP = -0.45, 0.4

-- In the order of the layout's frames. `gape` is how far the jaw drops, as a share of its most.
local FACES = {
  {},
  { gape = 1 },
  { tilt = DOWN, gape = 0.4, mouthful = "leaf" },
  { tilt = DOWN },
  { tilt = DOWN, gape = 0.4, mouthful = "tongue" },
  { tilt = DOWN / 2, eye = "glad" },
  { tilt = UP, gape = 1, eye = "wide" },
  { tilt = UP, eye = "glad" },
  { eye = "shut" },
  { gape = 1, eye = "angry" },
  { gape = 0.6, mouthful = "berry" },
  { gape = 0.4, eye = "wide" },
  { eye = "narrow" },
}

local MOUTHFULS = {
  leaf = Canvas.grids [[
    jk.  jjk.  jjjk.
    ..j  ...j  ..ijk
    ...  ....  ....j
  ]],
  tongue = Canvas.grids [[
    xx  xx.  xxx.
    .x  .xx  .wxx
    ..  ..x  ..wx
  ]],
  berry = Canvas.grids [[
    .DCj  ..DCj  ..DDjj
    .CCB  .DzCB  .DzCCB
    .CB.  .CCCB  .DCCCB
    ....  ..BB.  .CCCBB
    ....  .....  ..BBB.
  ]],
}

---@type table<string, PieceDrawer>
local draw = {}

function draw.head(pen, bulk, style, frame)
  local head, temper = drawn.heads[bulk][(style - 1) % 6 + 1], (style - 1) // 6 + 1
  local face, cell = FACES[frame], pen.cell
  local left, top = pen.x - bulk - 1, pen.y - bulk - 2
  local gape = face.gape and math.ceil(face.gape * (bulk + 1) - 0.3) or 0
  local toothy = temper ~= CALM or face.gape == 1 and not face.tilt
  local hinge, eye_x, eye_y, lip_x, lip_y = nil, 0, 0, 0, 0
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
      local drop = lip and math.min(gape, math.ceil((x - hinge) * 0.7)) or 0
      local dark = temper == PREDATOR and colour == "+"
      cell:set(left + x, top + y + drop, dark and "#" or colour)
      if lip == y and x > hinge then
        local fang = toothy and (x - hinge) % 2 == 0
        lip_x, lip_y = left + x, top + y
        if gape > 0 then
          cell:rect(lip_x, lip_y, 1, drop, "A"):set(lip_x, lip_y, fang and "W" or nil)
        elseif temper ~= CALM and face.eye ~= "shut" then
          cell:set(lip_x, lip_y, fang and temper == HOSTILE and "W" or "A")
          local long = fang and temper == HOSTILE and bulk > 1 and x - hinge > 2
          cell:set(lip_x, lip_y + 1, long and "W" or nil)
        elseif bulk > 1 and colour == "+" and not dark then
          cell:set(lip_x, lip_y, "-")
        end
      end
    end
  end
  if temper == PREDATOR then
    cell:rect(lip_x, lip_y, 1, bulk + 1, "W"):rect(lip_x - 2, lip_y, 1, bulk > 1 and bulk or 0, "W")
  end
  if face.mouthful then
    cell:stamp(MOUTHFULS[face.mouthful][bulk], lip_x, lip_y)
  end
  local eye = face.eye or temper == CALM and "calm" or "angry"
  eye = temper == PREDATOR and eye ~= "shut" and eye ~= "glad" and "bright" or eye
  -- The eye moves as one, so that the tilt does not tear it.
  pen:shear(face.tilt or 0)
  local rise = math.floor((eye_x - pen.x) * (face.tilt or 0) + 0.5)
  pen.cell:stamp(drawn.eyes[eye][bulk], eye_x - 1, eye_y - 1 - rise)
end

local LAST_EARS, ANTLERS = 2, 4
local SHADED = { ["#"] = "=", x = "=", w = "=", I = "r", s = "q", r = "p", q = "o" }

function draw.crest(pen, bulk, style, frame)
  local crest, n = drawn.crests[bulk][style], bulk + 1
  local left, top, crown = pen.x - 2 * n, pen.y - 3 * bulk - 4, bulk + 2
  if style < ANTLERS then -- a second pair of those would be a thicket
    pen.cell:stamp(crest:cropped(0, 0, crest.width, 2 * n):recoloured(SHADED), left + n, top)
  end
  pen.cell:stamp(crest, left, top)
  if frame == layout.CREST.back and style <= LAST_EARS then
    pen.cell = Canvas.new(pen.cell.width, pen.cell.height)
    pen.cell:stamp(drawn.flat_ears[bulk][style], pen.x - 3 * n - 1, pen.y - crown - n)
  elseif frame ~= layout.CREST.level then
    local lean = ({ 0, style <= LAST_EARS and 0 or 0.4, -0.4, -0.35 })[frame]
    pen:shear(0, function(height)
      return math.max(0, height - crown + 2) * lean
    end)
  end
  pen.open = function(x, y)
    return pen.y - y <= crown and x >= pen.x - n
  end
end

return draw
