-- Cuts an animal's pieces into the parts of a figure. Poses are validated whenever parts are set,
-- so a part has only the poses in which it differs from rest, with only the fields that differ.

local layout = require "animal_layout"
local poses = require "animal_poses"
local rig = require "animal_rig"

---One limb or the like, which becomes a part for each layer that it has a tint for.
---@class Piece
---@field grid string
---@field style integer
---@field place string The name of its placement.
---@field tints table<PieceLayer, string|true> True for a layer that is not tinted.

---Where a piece is at rest, and how each pose changes that.
---@class Moves
---@field rest Placement
---@field poses table[] Each has the `name` of a pose, and the fields that differ from rest.

local KEYS = { "x", "y", "frame", "row", "frames", "rate", "stride", "phase", "sway_x", "sway_y" }

---@param placement Placement
---@param from Placement
---@return table? fields Those in which `placement` differs, if there are any.
local function changes(placement, from)
  local fields
  for _, key in ipairs(KEYS) do
    if placement[key] ~= from[key] then
      fields = fields or {}
      fields[key] = placement[key]
    end
  end
  return fields
end

---@param animal AnimalFrame
---@return table<string, Moves> By the name of the placement.
local function work_out(animal)
  local moves, posed = {}, {}
  for name, pose in pairs(poses) do
    posed[#posed + 1] = { name = name, placed = rig(animal, pose) }
  end
  for place, rest in pairs(rig(animal, poses.rest)) do
    local changed = {}
    for _, pose in ipairs(posed) do
      local fields = changes(pose.placed[place], rest)
      if fields then
        fields.name, changed[#changed + 1] = pose.name, fields
      end
    end
    moves[place] = { rest = rest, poses = changed }
  end
  return moves
end

-- Working out the moves is most of the cost, and the animals of one land share a few frames.
local MOST_CACHED = 96
local cache = { moves = {}, count = 0 }

---@param animal AnimalFrame
---@return table<string, Moves>
local function moves_of(animal)
  local key = table.concat({ animal.bulk, animal.build, animal.segments, animal.pace })
    .. (animal.tame and "tame " or "wild ")
    .. animal.limbs
  if not cache.moves[key] then
    if cache.count == MOST_CACHED then
      cache.moves, cache.count = {}, 0
    end
    cache.moves[key], cache.count = work_out(animal), cache.count + 1
  end
  return cache.moves[key]
end

---@param placement table Some or all of the fields of a placement.
---@param grid PieceGrid
---@param left integer Of the first frame of the layer.
---@param top integer Of the first row of the style.
---@return table fields The same, as those of a part.
local function fields_of(placement, grid, left, top)
  local fields = {
    x = placement.x and placement.x - grid.x,
    y = placement.y and placement.y - grid.y,
    left = placement.frame and left + (placement.frame - 1) * grid.w,
    rate = placement.rate,
  }
  fields.top = placement.row and top + placement.row * grid.h
  fields.frames, fields.stride, fields.phase = placement.frames, placement.stride, placement.phase
  fields.sway_x, fields.sway_y = placement.sway_x, placement.sway_y
  return fields
end

---@param moves Moves
---@param grid PieceGrid
---@param layer integer
---@param style integer
---@return table part
local function part_of(moves, grid, layer, style)
  local left, top = grid.left + (layer - 1) * grid.frames * grid.w, grid.top + (style - 1) * grid.h
  local part = fields_of(moves.rest, grid, left, top)
  part.image, part.w, part.h, part.poses = grid.image, grid.w, grid.h, {}
  for _, changed in ipairs(moves.poses) do
    part.poses[changed.name] = fields_of(changed, grid, left, top)
  end
  return part
end

---@param animal AnimalFrame
---@param pieces Piece[] From back to front.
---@return table[] parts
return function(animal, pieces)
  local moves, parts, lines = moves_of(animal), {}, 0
  for _, piece in ipairs(pieces) do
    local grid = layout.pieces[animal.bulk][piece.grid]
    for index, layer in ipairs(grid.layers) do
      local tint = piece.tints[layer]
      if tint then
        local part = part_of(moves[piece.place], grid, index, piece.style)
        part.color = tint ~= true and tint or nil
        lines = lines + (layer == "line" and 1 or 0)
        table.insert(parts, layer == "line" and lines or #parts + 1, part)
      end
    end
  end
  return parts
end
