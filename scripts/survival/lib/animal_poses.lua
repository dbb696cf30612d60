-- What each part of an animal does in each pose, whatever its build.

local anatomy = require "animal_anatomy"
local layout = require "animal_layout"

local ARM, CREST, HEAD, TAIL = layout.ARM, layout.CREST, layout.HEAD, layout.TAIL

---A run of frames, and how it plays. With no `rate` or `strides` it keeps the pose's time.
---@class Motion
---@field frame integer
---@field frames integer?
---@field rate number? Cycles a second.
---@field strides number? How many of the animal's strides a cycle takes.

---Lengths are in units that grow with bulk, of 2 to 4 pixels, but sways are in pixels.
---@class HeadMotion: Motion
---@field x number? From the neck's joint.
---@field y number?
---@field height number? Above the ground, in place of `y`.
---@field sway_x number?
---@field sway_y number?

---What a pose leaves out is as it is at rest.
---@class AnimalPose
---@field stance integer?
---@field legs string? A key of the gaits in animal_rig.lua.
---@field rate number?
---@field strides number?
---@field bob number? How far all but the legs sway up and down, in pixels.
---@field head HeadMotion?
---@field crest integer?
---@field tail Motion?
---@field arm Motion?
---@field wing Motion? In place of `arm`, for wings.

local FOLDED, RAISED = { frame = ARM.folded }, { frame = ARM.blow }
local SPREAD, STREAMING = { frame = ARM.spread }, { frame = TAIL.stream, frames = 2 }
local TRAILING, ERECT = { frame = TAIL.stream }, { frame = TAIL.erect }

---@type table<string, AnimalPose>
return {
  rest = { head = { frame = HEAD.level, sway_y = 0.5, rate = 0.45 } },
  walk = {
    legs = "walk",
    head = { frame = HEAD.level, sway_y = 0.5, strides = 0.5 },
    arm = { frame = ARM.swing, frames = 4, strides = 1 },
  },
  jump = {
    legs = "leap",
    head = { frame = HEAD.level },
    arm = RAISED,
    wing = { frame = ARM.swing, frames = 4, rate = 4 },
  },
  bite = {
    head = { frame = HEAD.level, frames = 2, x = 0.5, y = -0.3, sway_x = -0.6, rate = 5 },
    arm = RAISED,
  },

  graze = {
    stance = anatomy.BOWED,
    head = { frame = HEAD.nibble, frames = 2, x = 0.3, height = 2.3, sway_y = 0.5, rate = 2.2 },
    crest = CREST.down,
  },
  drink = {
    stance = anatomy.BOWED,
    legs = "bend",
    head = { frame = HEAD.lap, frames = 2, x = 0.7, height = 1.8, rate = 3.5 },
    crest = CREST.down,
    tail = ERECT,
  },
  sleep = {
    stance = anatomy.LEVEL,
    legs = "lie",
    rate = 0.3,
    bob = 0.5,
    head = { frame = HEAD.asleep, height = 1.45, rate = 0 },
    crest = CREST.back,
    tail = TRAILING,
    arm = FOLDED,
  },
  alarm = {
    stance = anatomy.REARED,
    legs = "rear",
    head = { frame = HEAD.cry, x = 0.2, y = 0.5, sway_y = 0.5, rate = 5 },
    crest = CREST.up,
    tail = ERECT,
    arm = RAISED,
    wing = { frame = ARM.spread, frames = 2, rate = 5 },
  },
  court = {
    legs = "dance",
    rate = 2,
    bob = 1,
    head = { frame = HEAD.sing, y = 0.3, sway_x = 1 },
    crest = CREST.up,
    tail = { frame = TAIL.fan, frames = 2 },
    arm = { frame = ARM.spread, frames = 2 },
  },
  dig = {
    stance = anatomy.BOWED,
    legs = "dig",
    head = { frame = HEAD.lap, x = 0.8, height = 3.1, sway_x = 0.7, sway_y = 0.5, rate = 4.5 },
    crest = CREST.back,
    tail = { frame = TAIL.wag, frames = 4, rate = 3 },
    arm = { frame = ARM.dig, frames = 2, rate = 4.5 },
    wing = FOLDED,
  },
  threaten = {
    stance = anatomy.PUFFED,
    legs = "brace",
    head = { frame = HEAD.snarl, x = 0.7, y = -0.5, sway_x = 0.55, rate = 7 },
    tail = ERECT,
    arm = SPREAD,
  },
  watch = {
    stance = anatomy.REARED,
    legs = "sit",
    head = { frame = HEAD.level, x = 0.3, y = 0.9, sway_x = 0.7, rate = 0.3 },
    wing = FOLDED,
  },
  nuzzle = {
    stance = anatomy.BOWED,
    head = { frame = HEAD.fond, x = 0.5, height = 3.1, sway_x = 1.2, sway_y = 0.5, rate = 1.1 },
    crest = CREST.back,
    tail = { frame = TAIL.wag, frames = 4, rate = 2 },
  },

  stalk = {
    stance = anatomy.LEVEL,
    legs = "creep",
    head = { frame = HEAD.glare, x = 0.7, height = 2.3 },
    crest = CREST.back,
    tail = { frame = TAIL.stream, frames = 2, rate = 1.5 },
    arm = FOLDED,
  },
  flee = {
    stance = anatomy.LEVEL,
    legs = "run",
    strides = 1.6,
    bob = 1,
    head = { frame = HEAD.startled, x = 0.7 },
    crest = CREST.back,
    tail = STREAMING,
    arm = FOLDED,
  },
  -- The limbs lack this pose, and so stand, walk and jump as they otherwise would.
  carry = { head = { frame = HEAD.carry, sway_y = 0.5, strides = 0.5 } },
  swim = {
    stance = anatomy.LEVEL,
    legs = "paddle",
    rate = 1,
    bob = 0.5,
    head = { frame = HEAD.level, x = 0.2, y = 1.1 },
    crest = CREST.back,
    tail = STREAMING,
    arm = { frame = ARM.swing, frames = 4 },
    wing = FOLDED,
  },
  glide = {
    stance = anatomy.LEVEL,
    legs = "trail",
    rate = 1.2,
    head = { frame = HEAD.level, x = 0.6 },
    crest = CREST.back,
    tail = STREAMING,
    arm = { frame = ARM.spread, frames = 2 },
  },
}
