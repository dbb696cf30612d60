-- Works out where each piece of an animal goes in a pose, and which frames it shows.

local anatomy = require "animal_anatomy"
local layout = require "animal_layout"

local LEG, SERPENT = layout.LEG, layout.SERPENT
local STRIDES = { 1, 1.5, 2 }

---What of an animal decides how it moves.
---@class AnimalFrame
---@field bulk integer
---@field build integer
---@field segments integer For a serpent, its length from 1 to 5.
---@field pace integer From 1 to 5.
---@field limbs string As `animal_shape.limbs` gives.
---@field tame boolean

---The fields of a part, but with a `frame` for `left`, and a `row` that counts on from its style.
---@class Placement
---@field x number
---@field y number
---@field frame integer
---@field row integer
---@field frames integer
---@field rate number
---@field stride number
---@field phase number
---@field sway_x number
---@field sway_y number

---@class Step: Motion
---@field lag number? How much of a cycle the far leg is behind the near one.
---@field loose boolean? Whether the leg hangs from its hip rather than reaching for the ground.

---@class Gait
---@field hind Step
---@field fore Step? If it differs from `hind`.
---@field pair Step[]? A biped's near and far legs, if they differ from `hind`.
---@field serpent Motion?
---@field bend integer? By how many lengths of leg the body sinks.
---@field grounded boolean? Whether the rump is on the ground.
---@field lead number? How much of a cycle each pair of legs is ahead of the pair behind.

local STAND, FOLDED = { frame = LEG.stand }, { frame = LEG.folded }
local FORE, BACK = { frame = LEG.fore, loose = true }, { frame = LEG.back, loose = true }
local WALK = { frame = LEG.walk, frames = 6, strides = 1, lag = 0.5 }
local SCRABBLE = { frame = LEG.run, frames = 4, rate = 4.5, lag = 0.5 }
local PAWING = { frame = LEG.run, frames = 4, rate = 2, lag = 0.5, loose = true }
local WAVE, LEAP = { frame = SERPENT.wave, frames = 6, strides = 1 }, { frame = SERPENT.leap }
local WRIGGLE = { frame = SERPENT.wave, frames = 6, rate = 2 }

---@type table<string, Gait>
local GAITS = {
  stand = { hind = STAND },
  walk = { hind = WALK, lead = 0.5 },
  leap = { hind = BACK, fore = FORE, pair = { BACK, FORE }, serpent = LEAP },
  bend = { hind = STAND, bend = 1 },
  lie = { hind = FOLDED, grounded = true, serpent = { frame = SERPENT.coil } },
  sit = { hind = FOLDED, fore = STAND, pair = { STAND, STAND }, grounded = true },
  rear = { hind = STAND, fore = PAWING },
  brace = { hind = { frame = LEG.walk + 3 }, fore = { frame = LEG.walk }, serpent = LEAP },
  dance = {
    hind = { frame = LEG.walk, frames = 6, rate = 2, lag = 0.5 },
    lead = 0.5,
    serpent = WRIGGLE,
  },
  dig = { hind = STAND, fore = SCRABBLE, pair = { SCRABBLE, STAND }, serpent = WRIGGLE },
  creep = { hind = WALK, lead = 0.5, bend = 2 },
  run = {
    hind = { frame = LEG.run, frames = 4, strides = 1.6, lag = 0.15 },
    pair = {
      { frame = LEG.run, frames = 4, strides = 1.6 },
      { frame = LEG.run, frames = 4, strides = 1.6, lag = 0.5 },
    },
    lead = 0.5,
  },
  paddle = {
    hind = { frame = LEG.run, frames = 4, strides = 2, rate = 0.8, lag = 0.5, loose = true },
    lead = 0.25,
    bend = 2,
    serpent = { frame = SERPENT.wave, frames = 6, strides = 1.5, rate = 0.8 },
  },
  trail = { hind = BACK, fore = { frame = LEG.tucked, loose = true }, serpent = LEAP },
}

local STILL, WAG = { frame = 1 }, { frame = layout.TAIL.wag, frames = 4, rate = 0.6 }
local GLAD_WAG = { frame = layout.TAIL.wag, frames = 4, rate = 2.5 }

---@param heights integer[]
---@param wanted number
---@return integer length The shortest leg that reaches that high, or else the longest.
local function leg_for(heights, wanted)
  for length, height in ipairs(heights) do
    if height >= wanted then
      return length
    end
  end
  return #heights
end

---@param animal AnimalFrame
---@param pose AnimalPose
---@return table<string, Placement> By piece. Legs are `near_1`, `far_1` and so on, from the hind.
return function(animal, pose)
  local bulk, n, stance = animal.bulk, animal.bulk + 1, pose.stance or anatomy.UPRIGHT
  local biped, serpent = animal.build == anatomy.BIPED, animal.build == anatomy.SERPENT
  local torso = anatomy.torso(bulk, animal.build, animal.segments, stance)
  local gait, heights, joints = GAITS[pose.legs or "stand"], anatomy.LEGS[bulk], torso.joints
  local length = math.max(1, animal.pace + 1 - (gait.bend or 0))
  local grounded = gait.grounded and not (biped and gait.pair)
  local belly = (serpent or grounded) and 0 or heights[length]
  local bob = serpent and 0 or pose.bob or 0

  ---A sway of half a pixel starts a little low, which makes it a dip of one pixel now and then.
  ---@param motion Motion
  ---@param x number
  ---@param y number
  ---@param sway_y number
  ---@return Placement
  local function place(motion, x, y, sway_y)
    local timed = (motion.rate or motion.strides) and motion or pose
    local moves = sway_y ~= 0 or motion.frames or timed == motion
    return {
      x = x,
      y = sway_y == 0.5 and y - 0.3 or y,
      frame = motion.frame,
      row = 0,
      frames = motion.frames or 1,
      rate = moves and timed.rate or 0,
      stride = moves and (timed.strides or 0) * STRIDES[bulk] or 0,
      phase = 0,
      sway_x = 0,
      sway_y = sway_y,
    }
  end
  ---@param motion Motion
  ---@param joint integer[]
  ---@param ahead integer?
  ---@return Placement
  local function on_body(motion, joint, ahead)
    return place(motion, joint[1] + (ahead or 0), joint[2] + belly, bob)
  end

  local placed = { torso = on_body({ frame = stance }, { 0, 0 }) }
  placed.tail = on_body(pose.tail or animal.tame and GLAD_WAG or WAG, joints.tail)
  if serpent then
    placed.serpent = place(gait.serpent or WAVE, 0, 0, 0)
    placed.tail.x = placed.serpent.frame == SERPENT.coil and joints.tail[1] // 2 or placed.tail.x
  end
  local slope = torso.pitch + (biped and 0.8 or 0)
  placed.tack = on_body({ frame = slope > 0.3 and 3 or slope < -0.15 and 2 or 1 }, joints.back)

  local arm = animal.limbs == "wings" and pose.wing or pose.arm or STILL
  local shoulder = animal.limbs == "claws" and not biped and joints.arm or joints.shoulder
  shoulder = { shoulder[1], math.max(shoulder[2], n + 3 - belly) } -- keeps hands above the ground
  placed.near_arm = on_body(arm, shoulder)
  placed.far_arm = on_body(arm, shoulder, animal.limbs == "wings" and n or 1)
  placed.far_arm.phase = arm.frames and bob == 0 and animal.limbs ~= "wings" and 0.5 or 0

  for index, hip in ipairs(torso.hips) do
    for side, name in ipairs({ "near_", "far_" }) do
      local fore = index > 1 and (index == #torso.hips or hip[2] > 0)
      local step = biped and gait.pair and gait.pair[side] or fore and gait.fore or gait.hind
      local x = hip[1] + (side - 1) * ((bulk + 2) // 2) + (biped and 2 * side - 3 or 0)
      local leg = step.loose and length or leg_for(heights, belly + hip[2])
      local y = step.loose and hip[2] or math.max(0, belly + hip[2] - heights[leg] - 1)
      local placement = place(step, x, y, 0)
      placement.row = (leg - 1) * 4
      placement.phase = ((index - 1) * (gait.lead or 0) + (side - 1) * (step.lag or 0)) % 1
      placed[name .. index] = placement
    end
  end

  local head = pose.head --[[@as HeadMotion]]
  local reach = serpent and 0.4 * n or n
  local x = joints.neck[1] + math.floor((head.x or 0) * reach + 0.5)
  local y = head.height and math.floor(head.height * n + 0.5)
    or joints.neck[2] + belly + math.floor((head.y or 0) * reach + 0.5)
  placed.head = place(head, x, y, head.sway_y or not head.rate and pose.bob or 0)
  placed.head.sway_x = head.sway_x or 0

  ---@param frame integer
  ---@return Placement
  local function on_head(frame)
    local placement = place(head, x, y, placed.head.sway_y)
    placement.frame, placement.frames, placement.sway_x = frame, 1, placed.head.sway_x
    return placement
  end
  placed.crest, placed.collar = on_head(pose.crest or layout.CREST.level), on_head(1)
  placed.collar.y = math.max(placed.collar.y, 2 * n + 1)

  -- The neck runs from the head to somewhere inside the chest. It keeps still as the head nods.
  local dx, dy = joints.chest[1] - x, joints.chest[2] + belly - y
  local turns = math.atan(dy, dx) / (2 * math.pi)
  local direction = math.floor(turns * layout.NECK_DIRECTIONS + 0.5) % layout.NECK_DIRECTIONS
  placed.neck = place({ frame = direction + 1 }, x, y, 0)
  placed.neck.row = math.max(0, math.min(3, math.floor(math.sqrt(dx * dx + dy * dy) / n) - 1))
  return placed
end
