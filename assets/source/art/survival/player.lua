-- The explorer: a drawn head and body, with limbs posed by their joints.

local Canvas = require "art.canvas"

local HEAD = Canvas.grid [[
  ...sssrr....
  ..szssrrrq..
  ..ssrrrrrq..
  ..BCCBBBBA..
  ssssrrrrrrqq
  .nooOOOOOOO.
  .oopyzKzzKz.
  .oyoyzKzzKz.
  ..oyyxzzzzy.
  ...Oyyyyyy..
]]

local BODY = Canvas.grid [[
  .jih.CDCCB.
  jiihBCCCBB.
  rqqp221B21.
  rqqp222221.
  qHqp222211.
  qqpp11111e.
  .ppoooHGon.
  ....dddccc.
]]

local PICK = { handle = "r", head = "S", shade = "R" }

---Offsets from the hip or shoulder: the middle joint's x and y, then the end's.
---@alias SurvivalLimb number[]

---@class SurvivalPose
---@field legs SurvivalLimb[] Far, then near.
---@field arms SurvivalLimb[] Far, then near.
---@field bob integer? How far the body sinks.
---@field lean integer? How far the head leads.
---@field pick number? Its angle in radians, clockwise from straight up.

---@param limb SurvivalLimb
---@param x number
---@param y number
---@param cloth Colour
---@param leather Colour
---@return Canvas
local function leg(limb, x, y, cloth, leather)
  local fx, fy = x + limb[3], 23 + limb[4]
  local canvas = Canvas.new(24, 32)
    :stroke({ x, y, x + limb[1], 23 + limb[2], fx, fy - 1 }, 1.5, cloth)
  return canvas:rect(fx - 1, fy - 1, 3, 2, leather):rect(fx - 1, fy + 1, 4, 1, leather)
end

---@param limb SurvivalLimb
---@param x number
---@param y number
---@param cloth Colour
---@param skin Colour
---@return Canvas
local function arm(limb, x, y, cloth, skin)
  local canvas = Canvas.new(24, 32)
  canvas:stroke({ x + limb[1], y + limb[2], x + limb[3], y + limb[4] }, 1.1, skin)
  return canvas:stroke({ x, y, x + limb[1], y + limb[2] }, 1.3, cloth)
end

---@param x number
---@param y number
---@param angle number
---@return Canvas
local function pick(x, y, angle)
  local dx, dy = math.sin(angle), -math.cos(angle)
  local tx, ty = x + dx * 6, y + dy * 6
  local canvas = Canvas.new(24, 32):stroke({ x - dx, y - dy, tx, ty }, 0.75, PICK.handle)
  for t = -4, 4, 0.25 do
    local droop = t * t / 9
    local colour = t > 1.5 and PICK.shade or PICK.head
    local radius = 1.15 - math.abs(t) * 0.12
    canvas:ellipse(tx - dy * t - dx * droop, ty + dx * t - dy * droop, radius, radius, colour)
  end
  return canvas
end

---@param pose SurvivalPose
---@return Canvas
local function draw(pose)
  local canvas, bob = Canvas.new(24, 32), pose.bob or 0
  local shoulder, hand = 18 + bob, pose.arms[2]
  canvas:stamp(arm(pose.arms[1], 14, shoulder, "e", "Oy"), 0, 0)
  canvas:stamp(leg(pose.legs[1], 13.5, 23 + bob, "c", "o"), 0, 0)
  canvas:stamp(leg(pose.legs[2], 10.5, 23 + bob, "d", "q"), 0, 0)
  canvas:stamp(BODY, 5, 15 + bob):stamp(HEAD, 6 + (pose.lean or 0), 5 + bob)
  if pose.pick then
    local tool = pick(11 + hand[3], shoulder + hand[4], pose.pick)
    -- Outlined here only against the body, since the whole figure is outlined last.
    canvas:stamp(tool:outlined("K"), 0, 0, function(_, _, old)
      return old and "K"
    end)
    canvas:stamp(tool, 0, 0)
  end
  local near = arm(hand, 11, shoulder, "4", "z")
  -- A shadow parts the arm from the shirt behind it.
  canvas:stamp(near, 1, 0, function(_, _, old)
    return old == "2" and "e1" or nil
  end)
  return canvas:stamp(near, 0, 0):outlined("K")
end

---@param poses SurvivalPose[]
---@return Canvas
local function strip(poses)
  local frames = {}
  for index, pose in ipairs(poses) do
    frames[index] = draw(pose)
  end
  return Canvas.strip(frames)
end

local STAND = { { 0, 3, 0, 6 }, { 0, 3, -1, 6 } }
local BRACED = { { 2, 3, 2, 6 }, { -1, 3, -2, 6 } }
local HANG = { 0, 2, 0, 5 }
local REST = { HANG, HANG }

-- One leg through a whole stride: strike, bear the weight, push off, swing through.
local STRIDE = {
  { 2, 3, 4, 6 },
  { 2, 3, 2, 6 },
  { 0, 3, 0, 6 },
  { -1, 3, -2, 6 },
  { -2, 3, -4, 5 },
  { -1, 3, -4, 4 },
  { 1, 2, -1, 4 },
  { 3, 2, 2, 5 },
}

local walk, swim = {}, {}
for index = 1, 8 do
  local swing = math.cos((index - 1) * math.pi / 4)
  local far, near = STRIDE[(index + 3) % 8 + 1], STRIDE[index]
  walk[index] = {
    legs = {
      { far[1] - 1, far[2], far[3] - 1, far[4] },
      { near[1] + 1, near[2], near[3] + 1, near[4] },
    },
    arms = { { swing * 1.5, 2, swing * 3 + 1, 4 }, { -swing * 2, 2, 1 - swing * 4, 4.5 } },
    bob = index % 4 == 1 and 1 or index % 4 == 2 and 1 or 0,
  }
end

local STROKES = { { 3, 0, 7, -1 }, { 3, 1, 6, 3 }, { -1, 2, -1, 5 }, { 0, 2, 3, 2 } }
local KICKS = { { 0, 3, -2, 6 }, { -1, 3, -4, 5 }, { -2, 2, -6, 3 }, { 0, 2, -3, 4 } }
for index = 1, 4 do
  local other = (index + 1) % 4 + 1
  swim[index] = {
    legs = { KICKS[other], KICKS[index] },
    arms = { STROKES[other], STROKES[index] },
    bob = index // 3,
    lean = 1,
  }
end

return {
  player_idle = strip {
    { legs = STAND, arms = REST },
    { legs = STAND, arms = REST },
    { legs = STAND, arms = REST, bob = 1 },
    { legs = STAND, arms = { HANG, { 0, 2, 1, 5 } }, bob = 1 },
  },
  player_walk = strip(walk),
  player_jump = strip {
    { legs = { { 3, 1, 2, 4 }, { -1, 3, -3, 6 } }, arms = { { 3, 0, 5, -3 }, { -2, 2, -4, 4 } } },
    { legs = { { 2, 3, 2, 6 }, { 0, 2, -3, 4 } }, arms = { { 3, 0, 6, -1 }, { -3, -1, -6, -3 } } },
  },
  player_work = strip {
    { legs = BRACED, arms = { HANG, { -3, 0, -5, -3 } }, pick = -0.1, lean = 1 },
    { legs = BRACED, arms = { HANG, { 3, 1, 5, 0 } }, pick = 0.75, lean = -1 },
    { legs = BRACED, arms = { HANG, { 2, 2, 4, 2 } }, pick = 1.55, bob = 1, lean = 1 },
    { legs = BRACED, arms = { HANG, { 2, 2, 4, 3 } }, pick = 2.1, bob = 1, lean = 1 },
  },
  player_swim = strip(swim),
}
