-- The parts that animals are made of, where they join, and where they lie in animal_parts.png.
-- Lengths are in pixels, with y up. Lists of three are by bulk.

local part_sheet = require "part_sheet"

local layout = { BIPED = 1, QUADRUPED = 2, SERPENT = 3, WALK_FRAMES = 6 }

-- A piece is drawn in layers: its outline, the greys that the race's two colours tint, and what
-- keeps its own colour, such as eyes.
layout.LINE, layout.COAT, layout.MARKS, layout.PLAIN = 1, 2, 3, 4

local GIRTHS = { { 3, 4.7, 6.5 }, { 3, 4.3, 6 }, { 1.9, 2.7, 3.6 } }
local LEGS = { { 4, 7, 8 }, { 4, 5, 7 } }
local LEG_SHARES = { 1, 1.25, 0.75, 1.15 }

-- By build and segments, in girths from the middle of the belly. A lobe is x, y and two radii.
local TORSOS = {
  {
    {
      lobes = { { -0.2, 0.9, 1.2, 0.95 }, { 0.5, 1.8, 0.45, 0.9 } },
      joints = { neck = { 0.6, 2.7 }, tail = { -1.1, 1.1 }, shoulder = { 0.2, 1.2 } },
      hips = { -0.15 },
    },
    {
      lobes = { { -0.2, 0.8, 1, 0.9 }, { 0.2, 1.6, 0.72, 0.85 } },
      joints = { neck = { 0.45, 2.7 }, tail = { -0.9, 0.6 }, shoulder = { 0.3, 1.55 } },
      hips = { -0.2 },
    },
    {
      lobes = { { 0, 0.5, 0.75, 0.6 }, { 0, 1.15, 0.85, 0.7 }, { -0.1, 1.85, 1.1, 0.8 } },
      joints = { neck = { 0.35, 2.9 }, tail = { -0.55, 0.55 }, shoulder = { -0.2, 1.85 } },
      hips = { 0 },
    },
  },
  {
    {
      lobes = { { -0.4, 1.05, 1.45, 1.12 } },
      joints = { neck = { 0.95, 1.6 }, tail = { -1.6, 1.3 }, shoulder = { -0.2, 1.5 } },
      hips = { -1.1, 0.35 },
    },
    {
      lobes = { { -1.35, 1, 1.05, 0.95 }, { 0.15, 1.02, 1.2, 1.05 }, { 0.85, 1.6, 0.6, 0.8 } },
      joints = { neck = { 1.25, 2.25 }, tail = { -2.15, 1.4 }, shoulder = { -0.1, 1.5 } },
      hips = { -1.65, 0.5 },
    },
    {
      lobes = { { -1.95, 0.9, 0.95, 0.88 }, { -0.7, 0.95, 1, 0.95 }, { 0.55, 1, 1, 1 } },
      joints = { neck = { 1.6, 1.55 }, tail = { -2.65, 1.15 }, shoulder = { 0.1, 1.4 } },
      hips = { -2.15, -0.7, 0.75 },
    },
  },
}

---@class Torso
---@field girth number
---@field lobes number[][]
---@field joints table<string, integer[]> The neck, the tail and the shoulder.
---@field hips integer[]

---@param value number
---@return integer
local function round(value)
  return math.floor(value + 0.5)
end

---@param bulk integer
---@param segments integer
---@return Torso
local function serpent(bulk, segments)
  local girth, front, rear =
    GIRTHS[layout.SERPENT][bulk], 1 + 2 * bulk, -(bulk + 2) * (segments + 2)
  local neck, tail = { front, 6 + 3 * bulk + segments // 2 }, { rear, 2 }
  local joints = { neck = neck, tail = tail, shoulder = { front - 2 - bulk, round(girth * 1.7) } }
  return { girth = girth, lobes = {}, joints = joints, hips = {} }
end

---@param bulk integer
---@param build integer
---@param segments integer
---@return Torso
function layout.torso(bulk, build, segments)
  if build == layout.SERPENT then
    return serpent(bulk, segments)
  end
  local model, girth = TORSOS[build][segments], GIRTHS[build][bulk]
  local across = girth * (bulk == 1 and build == layout.QUADRUPED and 0.88 or 1)
  local up = girth * (bulk == 1 and 0.88 or 1)
  local torso = { girth = girth, lobes = {}, joints = {}, hips = {} }
  for index, lobe in ipairs(model.lobes) do
    torso.lobes[index] = { lobe[1] * across, lobe[2] * up, lobe[3] * across, lobe[4] * up }
  end
  for name, joint in pairs(model.joints) do
    torso.joints[name] = { round(joint[1] * across), round(joint[2] * up) }
  end
  for index, hip in ipairs(model.hips) do
    torso.hips[index] = round(hip * across)
  end
  return torso
end

---@param bulk integer
---@param build integer
---@param legs integer
---@return integer height Of the belly above the ground.
function layout.clearance(bulk, build, legs)
  return build == layout.SERPENT and 0 or round(LEGS[build][bulk] * LEG_SHARES[legs])
end

---A grid with a row for each style. Its columns are all the frames of one layer, then of the next.
---@class PieceGrid: PartGrid
---@field frames integer
---@field layers integer

local sheet = part_sheet.new("survival:animal_parts.png", 1024)

---@param cell integer[] The arguments of a grid: w, h, x and y.
---@param styles integer
---@param frames integer
---@param layers integer
---@return PieceGrid
local function piece(cell, styles, frames, layers)
  local grid = sheet(cell[1], cell[2], cell[3], cell[4], frames * layers, styles)
  ---@cast grid PieceGrid
  grid.frames, grid.layers = frames, layers
  return grid
end

---@type table<string, PieceGrid>[]
layout.pieces = {}
for bulk = 3, 1, -1 do
  local n = bulk + 1
  layout.pieces[bulk] = {
    -- By segments and body. Frames: a wave, then a leap.
    serpent = piece({ 8 * n + 9, 4 * n + 8, 5 * n + 7, 1 }, 12, layout.WALK_FRAMES + 1, 3),
    -- By build, segments and body.
    torso = piece({ 8 * n + 5, 5 * n + 5, 5 * n + 3, 3 }, 24, 1, 3),
    -- By build and legs. Frames: standing, a walk, then thrown forward and back.
    leg = piece({ 4 * n + 4, 3 * n + 7, 2 * n + 2, 1 }, 8, layout.WALK_FRAMES + 3, 3),
    -- By body, then a serpent's by legs. Frames: a wag.
    tail = piece({ 4 * n + 5, 5 * n + 3, 3 * n + 3, 2 * n }, 8, 4, 3),
    -- A paw, a claw, a wing and a fin. Frames: a swing, then a blow.
    arm = piece({ 7 * n + 4, 7 * n + 2, 4 * n + 2, 3 * n + 1 }, 4, 5, 3),
    -- Frames: shut and open, then the same when hostile.
    head = piece({ 4 * n + 3, 4 * n + 4, n + 2, 3 * n + 1 }, 6, 4, 4),
    -- These two are placed as the head is.
    crest = piece({ 4 * n + 3, 4 * n + 4, 3 * n, n }, 5, 1, 4),
    collar = piece({ 3 * n + 4, 3 * n + 4, 2 * n + 1, 2 * n + 3 }, 1, 1, 4),
  }
end

return layout
