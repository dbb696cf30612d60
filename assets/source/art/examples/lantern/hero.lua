-- The hero, a child in a hood, and the second player's copy in blue. Their feet are at (20, 28).

local Canvas = require "art.canvas"
local parts = require "art.examples.lantern.parts"

local SIZE = 40

local HEADS = Canvas.grids [[
  .......DC.....  .......DC.....  .DC...........
  ....DDDCCB....  ....DDDCCB....  .CCDDDDCC.....
  ..DDDCCCCCCB..  ..DDDCCCCCCB..  ..CDDCCCCCCC..
  .DDCCCCCCCCCB.  .DDCCCCCCCCCB.  .DDCCCCCCCCCC.
  .DCCBBBBBBCCB.  .DDCCCDCCCCCB.  .DCCCCCBBBBBBB
  DCCBHIIHHGBCBB  DDCCCCDBCCCCBB  DCCCCCBHIIHHHG
  DCBHIHHGHHGBBB  DCCCCCDBCCCCBB  DCCCCBHHHGHHG.
  CCBHGzzzGzGBBB  CCCCCCCBCCCBBB  CCCCCBHGzzzGz.
  CBGzKzzzzKzGBA  CCCCCCCBCCBBBA  CCCCBBGzzzKzz.
  CBGzKzzzzKzGBA  BCCCCCBBBBBBBA  BCCBBBGyzzKzz.
  .BBxzzzzzzxBA.  .BBBBBHGBBBBA.  .BBBBBAyzxzzz.
  ..AAyzzzzyAA..  ..AAAAGFAAAA..  ..AAABBAyzzy..
]]

-- For each way: standing, one stride, and the other.
local BODIES = {
  Canvas.grids [[
    ..DCCBHGBBBA..  ..DCCBHGBBBA..  ..DCCBHGBBBA..
    .DCCBWWWSBBBA.  .DCCBWWWSBBBA.  .DCCBWWWSBBBA.
    .zzAooHHooAyy.  .CCAooHHooAyy.  .zzAooHHooABA.
    ...AWWWSSSA...  .zzAWWWSSSA...  ...AWWWSSSAyy.
    ....qp..qp....  ....nn..qp....  ....qp..nn....
    ....po..po....  ........qp....  ....qp........
    ..............  ........po....  ....po........
  ]],
  Canvas.grids [[
    ..DCCCCCCBBA..  ..DCCCCCCBBA..  ..DCCCCCCBBA..
    .DCCCCCCCBBBA.  .zCCCCCCCBBBA.  .DCCCCCCCBBBy.
    .zCCBCCCBBBAy.  ..CCCBCCCBBAy.  .zCBCCCBBBBA..
    ..BBBBBBBAAA..  ...BBBBBBBAAA.  .BBBBBBBAAA...
    ....qp..qp....  ....nn..qp....  ....qp..nn....
    ....po..po....  ........qp....  ....qp........
    ..............  ........po....  ....po........
  ]],
  Canvas.grids [[
    ...DCCCCBBH...  ..DDCCCCBBH...  ..DDCCCCBBH...
    ..DCCCBCBWS...  DDCCCCBBWWSy..  DDCCCCBCCBS...
    ..CCBBzzooH...  .CBBzzAoooH...  .CBBBAoozzH...
    ..BBAASWWWS...  ....ASWWWWS...  ....ASWWWWS...
    .....oqp......  ...oo....qp...  ...qp....oo...
    .....oppp.....  ...on....ppp..  ...pp....ooo..
    ..............  ..............  ..............
  ]],
}

-- `aim` is the sword's angle in the middle of a swing, clockwise from the right.
local WAYS = {
  { name = "down", dx = 0, dy = 1, aim = math.pi / 2, turn = -1 },
  { name = "up", dx = 0, dy = -1, aim = -math.pi / 2, turn = -1 },
  { name = "right", dx = 1, dy = 0, aim = 0, turn = 1 },
}

-- Angles are from the aim, along the swing. `trail` is where the arc begins.
local SWING = {
  { milliseconds = 50, angle = -1.5, lunge = -1, stride = 1 },
  { milliseconds = 40, angle = 0.1, trail = -1.5, thick = 7, lunge = 1, stride = 2 },
  { milliseconds = 60, angle = 1.15, trail = -1.2, thick = 8, lunge = 1, stride = 2 },
  { milliseconds = 90, angle = 1.35, trail = 0.2, thick = 2.5, lunge = 0, stride = 2 },
}

local BLUE = { A = "c", B = "d", C = "1", D = "3", H = "N", I = "O", G = "M", F = "L" }

---@param way integer
---@param stride integer
---@param pose { x: integer?, y: integer?, nod: integer?, blink: boolean? }
---@return Canvas
local function figure(way, stride, pose)
  local x, y = 13 + (pose.x or 0), 10 + (pose.y or 0)
  local head = HEADS[way]:shaded(function(_, row, colour)
    return pose.blink and colour == "K" and row == 8 and "z" or nil
  end)
  return Canvas.new(SIZE, SIZE):stamp(BODIES[way][stride], x, y + 12)
    :stamp(head, x, y + (pose.nod or 0)):outlined("K")
end

---@param way table An entry of WAYS.
---@param step table An entry of SWING.
---@return Canvas sword
---@return Canvas? arc
local function sword(way, step)
  local cx, cy = 20, 20.5
  local angle = way.aim + way.turn * step.angle
  local function at(reach, aside)
    local cos, sin = math.cos(angle), math.sin(angle)
    return cx + reach * cos - aside * sin, cy + reach * sin + aside * cos
  end
  local blade = Canvas.new(SIZE, SIZE)
  local function line(from, to, left, right, radius, colour)
    local x, y = at(from, left)
    blade:stroke({ x, y, at(to, right) }, radius, colour)
  end
  line(9, 15.5, 0, 0, 1.4, "R")
  line(9, 17, -0.4, 0, 0.8, "W")
  line(8.5, 8.5, -2.4, 2.4, 0.8, "H")
  line(6, 6.5, 0, 0, 1.2, "z")
  local arc = step.trail and Canvas.new(SIZE, SIZE):fill(function(x, y)
    local dx, dy = x + 0.5 - cx, y + 0.5 - cy
    local swept = ((math.atan(dy, dx) - way.aim + math.pi) % (2 * math.pi) - math.pi) * way.turn
    local along = (swept - step.trail) / (step.angle - step.trail)
    local depth = 19.3 - math.sqrt(dx * dx + dy * dy)
    if along < 0 or along > 1 or depth < 0 or depth > step.thick * along + 0.4 then return nil end
    return depth < step.thick * along * 0.55 + 0.3 and "W" or "3"
  end)
  return blade:outlined("K"), arc
end

---@param swaps table<Colour, Colour>
---@return LayeredSprite
local function hero(swaps)
  local shadow = Canvas.new(SIZE, SIZE):ellipse(20, 28.5, 7, 2.5, parts.SHADOW)
  local tags = {}
  for index, way in ipairs(WAYS) do
    local function frame(milliseconds, stride, pose)
      local body = figure(index, stride, pose):recoloured(swaps)
      return { milliseconds = milliseconds, cels = { shadow = shadow, body = body } }
    end
    local swing = {}
    for i, step in ipairs(SWING) do
      local lunge = { x = way.dx * step.lunge, y = way.dy * step.lunge }
      swing[i] = frame(step.milliseconds, step.stride, lunge)
      local cels = swing[i].cels
      cels.sword, cels.arc = sword(way, step)
    end
    tags[#tags + 1] = {
      name = "idle_" .. way.name,
      frames = {
        frame(700, 1, {}), frame(500, 1, { nod = 1 }), frame(700, 1, {}),
        frame(380, 1, { nod = 1 }), frame(120, 1, { nod = 1, blink = true }),
      },
    }
    tags[#tags + 1] = {
      name = "walk_" .. way.name,
      frames = {
        frame(130, 2, { y = -1 }), frame(100, 1, {}), frame(130, 3, { y = -1 }), frame(100, 1, {}),
      },
    }
    tags[#tags + 1] = { name = "swing_" .. way.name, frames = swing }
  end
  return { width = SIZE, height = SIZE, layers = { "shadow", "arc", "sword", "body" }, tags = tags }
end

return { hero = hero {}, hero2 = hero(BLUE) }
