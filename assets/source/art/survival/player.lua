-- The explorer: a drawn head and body, with limbs posed by their joints, in every outfit.

local Canvas = require "art.canvas"
local outfits = require "art.survival.outfits"

local FAR, NEAR = 1, 2

---Offsets from the hip or shoulder: the middle joint's x and y, then the end's.
---@alias SurvivalLimb number[]

---@class SurvivalPose
---@field legs SurvivalLimb[] Far, then near.
---@field arms SurvivalLimb[] Far, then near.
---@field bob integer? How far the body sinks.
---@field lean integer? How far the head leads.

---@param outfit SurvivalOutfit
---@param side integer
---@param limb SurvivalLimb
---@param x number
---@param y number
---@return Canvas
local function leg(outfit, side, limb, x, y)
  local kx, ky, fx, fy = x + limb[1], 23 + limb[2], x + limb[3], 23 + limb[4]
  local canvas, boot = Canvas.new(24, 32), outfit.boot[side]
  canvas:stroke({ kx, ky, fx, fy - 1 }, 1.5, (outfit.shin or outfit.thigh)[side])
  canvas:stroke({ x, y, kx, outfit.shin and ky - 2 or ky }, 1.5, outfit.thigh[side])
  return canvas:rect(fx - 1, fy - 1, 3, 2, boot):rect(fx - 1, fy + 1, 4, 1, boot)
end

---@param outfit SurvivalOutfit
---@param side integer
---@param limb SurvivalLimb
---@param x number
---@param y number
---@return Canvas
local function arm(outfit, side, limb, x, y)
  local ex, ey, hx, hy = x + limb[1], y + limb[2], x + limb[3], y + limb[4]
  local canvas = Canvas.new(24, 32):stroke({ ex, ey, hx, hy }, 1.1, outfit.forearm[side])
  if outfit.hand then
    canvas:ellipse(hx, hy, 1.3, 1.3, outfit.hand[side])
  end
  return canvas:stroke({ x, y, ex, ey }, 1.3, outfit.sleeve[side])
end

---@param outfit SurvivalOutfit
---@param pose SurvivalPose
---@return Canvas
local function from_side(outfit, pose)
  local canvas, bob = Canvas.new(24, 32), pose.bob or 0
  local shoulder, hand = 18 + bob, pose.arms[NEAR]
  canvas:stamp(arm(outfit, FAR, pose.arms[FAR], 14, shoulder), 0, 0)
  canvas:stamp(leg(outfit, FAR, pose.legs[FAR], 13.5, 23 + bob), 0, 0)
  canvas:stamp(leg(outfit, NEAR, pose.legs[NEAR], 10.5, 23 + bob), 0, 0)
  canvas:stamp(outfit.body[1], 5, 15 + bob):stamp(outfit.head[1], 6 + (pose.lean or 0), 5 + bob)
  local near = arm(outfit, NEAR, hand, 11, shoulder)
  -- A shadow parts the arm from the shirt behind it.
  canvas:stamp(near, 1, 0, function(_, _, old)
    return outfit.shadow[old]
  end)
  return canvas:stamp(near, 0, 0):outlined("K")
end

---The far limbs are those on the right, away from the light.
---@param outfit SurvivalOutfit
---@param pose SurvivalPose
---@return Canvas
local function from_behind(outfit, pose)
  local canvas, bob = Canvas.new(24, 32), pose.bob or 0
  canvas:stamp(leg(outfit, FAR, pose.legs[FAR], 14.5, 23 + bob), 0, 0)
  canvas:stamp(leg(outfit, NEAR, pose.legs[NEAR], 9.5, 23 + bob), 0, 0)
  canvas:stamp(arm(outfit, NEAR, pose.arms[FAR], 16, 17 + bob), 0, 0)
  canvas:stamp(arm(outfit, NEAR, pose.arms[NEAR], 8, 17 + bob), 0, 0)
  return canvas:stamp(outfit.body[2], 7, 15 + bob):stamp(outfit.head[2], 6, 5 + bob):outlined("K")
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

-- Each hand reaches up as the opposite foot does.
local GRIPS = { { 3, -2, 3, -7 }, { 3, -1, 3, -4 }, { 3, 1, 3, -2 }, { 3, -1, 3, -5 } }
local STEPS = { { 0, 3, 0, 6 }, { 0, 3, 0, 5 }, { 1, 1, 0, 3 }, { 0, 2, 0, 4 } }
local climb = {}
for index = 1, 4 do
  local other = (index + 1) % 4 + 1
  local grip, step = GRIPS[other], STEPS[other]
  climb[index] = {
    legs = { STEPS[index], { -step[1], step[2], step[3], step[4] } },
    arms = { GRIPS[index], { -grip[1], grip[2], -grip[3], grip[4] } },
    bob = index % 2 - 1,
  }
end

local POSES = {
  idle = {
    { legs = STAND, arms = REST },
    { legs = STAND, arms = REST },
    { legs = STAND, arms = REST, bob = 1 },
    { legs = STAND, arms = { HANG, { 0, 2, 1, 5 } }, bob = 1 },
  },
  walk = walk,
  jump = {
    { legs = { { 3, 1, 2, 4 }, { -1, 3, -3, 6 } }, arms = { { 3, 0, 5, -3 }, { -2, 2, -4, 4 } } },
    { legs = { { 2, 3, 2, 6 }, { 0, 2, -3, 4 } }, arms = { { 3, 0, 6, -1 }, { -3, -1, -6, -3 } } },
  },
  work = {
    { legs = BRACED, arms = { HANG, { -3, 0, -5, -3 } }, lean = 1 },
    { legs = BRACED, arms = { HANG, { 3, 1, 5, 0 } }, lean = -1 },
    { legs = BRACED, arms = { HANG, { 2, 2, 4, 2 } }, bob = 1, lean = 1 },
    { legs = BRACED, arms = { HANG, { 2, 2, 4, 3 } }, bob = 1, lean = 1 },
  },
  ride = {
    { legs = { { 1, 0, 0, 1 }, { 4, 2, 3, 5 } }, arms = { { 2, 2, 4, 2 }, { 2, 3, 5, 3 } } },
  },
  swim = swim,
  climb = climb,
}

local images = {}
for prefix, outfit in pairs(outfits) do
  for name, poses in pairs(POSES) do
    local draw, frames = poses == climb and from_behind or from_side, {}
    for index, pose in ipairs(poses) do
      frames[index] = draw(outfit, pose)
    end
    images[prefix .. "_" .. name] = Canvas.strip(frames)
  end
end
return images
