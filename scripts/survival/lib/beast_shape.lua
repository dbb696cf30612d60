-- Puts a great beast's figure together from its looks, which lib/beast_forms.lua takes from genes.

local colors = require "colors"
local layout = require "beast_layout"

local beast_shape = {}

---How far each pose moves the head, in pixels, and whether the jaws are open. The body moves a
---third as far. A beast `rear`s to warn of an attack, or `crouch`es before a rush.
local POSES = {
  rear = { x = -6, y = 8, open = true },
  crouch = { x = -5, y = -12 },
  strike = { x = 9, y = -9, open = true },
  rush = { x = 5, y = -16, open = true },
  dazed = { x = 1, y = -18 },
}

---By build: the name of the torso, the places of the neck, the shoulder, the tail and the hips, and
---the size of the box in tiles.
local BUILDS = {
  { "biped", neck = { 20, 58 }, arm = { 10, 46 }, tail = { -16, 28 }, hips = { -3 }, 3, 4.2 },
  {
    "quadruped",
    neck = { 28, 42 },
    arm = { 6, 44 },
    tail = { -31, 36 },
    hips = { -20, 13 },
    4.5,
    3.4,
  },
  { "serpent", neck = { 20, 47 }, arm = { 14, 30 }, tail = { -49, 9 }, hips = {}, 4.5, 3.4 },
}

---@class BeastPiece
---@field [1] string the grid's name
---@field [2] integer the style
---@field [3] number x
---@field [4] number y
---@field follows? number the share of the head's movement that it makes in a pose
---@field far? boolean it is on the far side, and so darker
---@field opens? boolean its second frame is shown while the jaws are open
---@field moves? table fields that animate it
---@field walks? table fields that animate it while the beast moves; `frame` is the first

---Adds a piece's three layers to the parts.
---@param parts table[]
---@param looks table
---@param grid BeastGrid
---@param piece BeastPiece
local function add(parts, looks, grid, piece)
  for layer, tint in ipairs({ looks.coat, looks.marks, "#ffffff" }) do
    local left = grid.left + (layer - 1) * grid.frames * grid.w
    local part = { image = grid.image, left = left, top = grid.top + (piece[2] - 1) * grid.h }
    part.w, part.h, part.x, part.y = grid.w, grid.h, piece[3] - grid.x, piece[4] - grid.y
    part.color = piece.far and colors.between(tint, "#302848", 0.4) or tint
    for key, value in pairs(piece.moves or {}) do
      part[key] = value
    end
    local walk = piece.walks
    part.poses = {
      walk = walk and {
        left = left + (walk.frame - 1) * grid.w,
        frames = walk.frames,
        stride = walk.stride,
        phase = walk.phase,
      },
    }
    for name, pose in pairs(POSES) do
      local share = piece.follows or 0
      part.poses[name] = name == "rush" and part.poses.walk
        or {
          x = part.x + math.floor(pose.x * share),
          y = part.y + math.floor(pose.y * share),
          left = left + (piece.opens and pose.open and grid.w or 0),
        }
    end
    parts[#parts + 1] = part
  end
end

local BREATH = { rate = 0.5, sway_y = 1 }

local pieces_of = {}

---@param looks table
---@return BeastPiece[] pieces from back to front
---@return number w
---@return number h
function pieces_of.land(looks)
  local build, pieces = BUILDS[looks.build], {}
  local neck, arm, tail = build.neck, build.arm, build.tail

  ---@param far boolean
  local function add_legs(far)
    for i, x in ipairs(build.hips) do
      local walks = { frame = 2, frames = 6, stride = 3.5, phase = (far and 0.5 or 0) + i * 0.3 }
      pieces[#pieces + 1] =
        { "leg", looks.legs, x + (far and 8 or 0), 29, far = far, walks = walks }
    end
  end

  local flap, slither = { frames = 4, rate = 0.9 }, { frame = 1, frames = 2, stride = 2.5 }
  if looks.limbs == "wings" then
    pieces[1] = { "wing", 1, arm[1] + 6, arm[2] + 6, far = true, follows = 0.33, moves = flap }
  end
  add_legs(true)
  pieces[#pieces + 1] = { "tail", looks.hide, tail[1], tail[2], moves = { frames = 4, rate = 0.7 } }
  pieces[#pieces + 1] = build.hips[1]
      and { build[1], looks.hide, 0, 0, follows = 0.33, moves = BREATH }
    or { build[1], looks.hide, 0, 0, walks = slither }
  add_legs(false)
  if looks.limbs == "wings" then
    pieces[#pieces + 1] = { "wing", 1, arm[1] - 6, arm[2], follows = 0.33, moves = flap }
  end
  if looks.mane > 0 then
    pieces[#pieces + 1] = { "mane", looks.mane, neck[1], neck[2], follows = 0.7, moves = BREATH }
  end
  if
    looks.limbs == "claws"
    or looks.limbs == "fins"
    or #build.hips == 1 and looks.limbs == "paws"
  then
    local style = looks.limbs == "fins" and 2 or 1
    pieces[#pieces + 1] = { "arm", style, arm[1], arm[2] - 6, follows = 0.33, opens = true }
  end
  pieces[#pieces + 1] =
    { "crest", looks.crest, neck[1] + 4, neck[2] + 11, follows = 1, moves = BREATH }
  local head = { "head", looks.head, neck[1], neck[2], follows = 1, opens = true, moves = BREATH }
  table.insert(pieces, #pieces, head)
  return pieces, build[2], build[3]
end

---@param looks table
---@return BeastPiece[] pieces from back to front
---@return number w
---@return number h
function pieces_of.sea(looks)
  return {
    { "fins", (looks.girth - 1) * 3 + looks.fins, 0, 20, moves = { frames = 4, rate = 1.4 } },
    { "body", (looks.girth - 1) * 4 + looks.hide, 0, 20, opens = true },
  },
    6,
    2.5
end

---@param looks table
---@return BeastPiece[] pieces from back to front
---@return number w
---@return number h
function pieces_of.deep(looks)
  local count, style = looks.segments, (looks.spined and 3 or 0) + looks.glow
  local front = (count - 1) * 8 - 6
  local pieces = { { "sting", looks.fanged and 2 or 1, front - count * 16 + 4, 22, opens = true } }
  for _, layer in ipairs({ "far", "plate", "near" }) do
    for i = count - 1, 0, -1 do
      local x, phase = front - i * 16, i * 0.27 + (layer == "far" and 0.5 or 0)
      local walks = { frame = 1, frames = 4, stride = 1.6, phase = phase }
      local ripple = { rate = 0.8, sway_y = 1.4, phase = phase }
      pieces[#pieces + 1] = layer == "plate"
          and { "plate", style, x, 22, follows = 0.5 / (1 + i), moves = ripple }
        or { "leg", 1, x - (layer == "far" and 0 or 7), 19, far = layer == "far", walks = walks }
    end
  end
  local head, waving = (looks.fanged and 3 or 0) + looks.eyes, { frames = 2, rate = 1.5 }
  pieces[#pieces + 1] = { "feeler", looks.feelers, front + 24, 36, follows = 0.6, moves = waving }
  pieces[#pieces + 1] = { "head", head, front + 17, 24, follows = 0.6, opens = true }
  return pieces, count + 1, 2.7
end

---@param realm "land"|"sea"|"deep"
---@param looks table
---@return table[] parts for a figure
---@return number w the size of its box, in tiles
---@return number h
function beast_shape.shape(realm, looks)
  local parts, pieces, w, h = {}, pieces_of[realm](looks)
  for _, piece in ipairs(pieces) do
    add(parts, looks, layout[realm][piece[1]], piece)
  end
  return parts, w, h
end

return beast_shape
