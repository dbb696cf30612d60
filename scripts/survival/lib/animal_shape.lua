-- Turns an animal's genes into the parts of a figure, which has the poses walk, jump and bite.

local cut = require("part_sheet").cut
local layout = require "animal_layout"

-- A name, the colour of the coat, and that of the markings.
local RACES = {
  { "Ruskin", "#ff9440", "#fff3dc" },
  { "Vellow", "#ffdc58", "#fff8e8" },
  { "Mossel", "#96d850", "#fff8b0" },
  { "Tarn", "#50d4c0", "#e8fff0" },
  { "Azuri", "#62a8ff", "#e0f4ff" },
  { "Plume", "#b884f4", "#ffe0a0" },
  { "Rosk", "#ffa0c0", "#fff4f0" },
  { "Embrel", "#f45848", "#ffd880" },
  { "Dunnik", "#b87c54", "#f8dcb0" },
  { "Frell", "#fffcf4", "#90c4f0" },
  { "Sootle", "#787490", "#ffb858" },
  { "Ochrin", "#ecc890", "#80b078" },
  { "Fennow", "#58b880", "#ffa880" },
  { "Indra", "#6c70d8", "#90f0e0" },
  { "Maroo", "#c0508c", "#ffc0c8" },
}

local animal_shape = {
  ---@type string[] By race.
  names = {},
  ---@type string[] By race.
  colors = {},
}
for race, row in ipairs(RACES) do
  animal_shape.names[race], animal_shape.colors[race] = row[1], row[2]
end

-- By bulk and build, in tiles.
local BOXES = {
  { { 0.8, 0.8 }, { 0.8, 0.8 }, { 0.8, 0.8 } },
  { { 0.9, 1.6 }, { 1.4, 0.95 }, { 1.4, 0.95 } },
  { { 1.4, 1.9 }, { 1.9, 1.4 }, { 1.9, 0.95 } },
}
local STRIDES = { 1, 1.5, 2 }
local PAW, CLAW, WING, FIN = 1, 2, 3, 4
local ANTLERS = 4

---@class AnimalGenes
---@field build integer 1 is a biped, 2 a quadruped and 3 a serpent.
---@field head integer From 1 to 6.
---@field body integer From 1 to 4: smooth, striped, shaggy or plated, each with its own tail.
---@field segments integer From 1 to 3.
---@field arms integer From 1 to 3: paws, claws or wings; if it is no biped, none, fins or wings.
---@field legs integer From 1 to 4. A serpent shows them in the tip of its tail.
---@field crest integer From 1 to 5: two kinds of ears, and three of horns.

---@class AnimalState
---@field race integer? From 1 to 15.
---@field bulk integer? From 1 to 3.
---@field hostile boolean?
---@field tame boolean?

---One limb or the like, which becomes a part for each of its layers.
---@class Piece
---@field grid PieceGrid
---@field style integer
---@field at integer[]
---@field far boolean? On the side away from the viewer, and so darker.
---@field marks string? In place of the race's colour.
---@field moves table Fields of its parts, but with `frame` for `left`, and `x` and `y` from `at`.

---@param color string
---@return string
local function darker(color)
  local rgb = tonumber(color:sub(2), 16)
  return ("#%02x%02x%02x"):format(
    (rgb >> 16) * 66 // 100,
    (rgb >> 8 & 255) * 64 // 100,
    (rgb & 255) * 76 // 100
  )
end

---@param moves table
---@param rest table The part as it was cut.
---@param into table
---@return table into
local function apply(moves, rest, into)
  for key, value in pairs(moves) do
    if key == "frame" then
      into.left = rest.left + (value - 1) * rest.w
    elseif key == "x" or key == "y" then
      into[key] = rest[key] + value
    elseif key == "poses" then
      into.poses = {}
      for name, pose in pairs(value) do
        into.poses[name] = apply(pose, rest, {})
      end
    else
      into[key] = value
    end
  end
  return into
end

---@param piece Piece
---@param layer integer
---@param color string?
---@return table part
local function part_of(piece, layer, color)
  local column, x, y = (layer - 1) * piece.grid.frames + 1, piece.at[1], piece.at[2]
  local rest = cut(piece.grid, column, piece.style, x, y)
  local part = apply(piece.moves, rest, cut(piece.grid, column, piece.style, x, y))
  part.color = piece.far and layer ~= layout.LINE and darker(color or "#ffffff") or color
  return part
end

---All the outlines go first, so that one runs round the whole creature and none across a joint.
---@param pieces Piece[]
---@param race string[]
---@return table[] parts
local function parts_of(pieces, race)
  local parts = {}
  for index, piece in ipairs(pieces) do
    parts[index] = part_of(piece, layout.LINE)
  end
  for _, piece in ipairs(pieces) do
    local colors = { [layout.COAT] = race[2], [layout.MARKS] = piece.marks or race[3] }
    for layer = layout.COAT, piece.grid.layers do
      table.insert(parts, part_of(piece, layer, colors[layer]))
    end
  end
  return parts
end

---@param stride number
---@param phase number
---@param forward boolean Which way it is thrown in a jump.
---@return table moves
local function stepping(stride, phase, forward)
  local walk = { frame = 2, frames = layout.WALK_FRAMES, stride = stride, phase = phase }
  return { poses = { walk = walk, jump = { frame = layout.WALK_FRAMES + (forward and 2 or 3) } } }
end

---@param style integer
---@param stride number
---@param phase number
---@return table moves
local function swinging(style, stride, phase)
  local walk = { frames = 4, stride = stride, phase = phase }
  local jump = style == WING and { frames = 4, rate = 4 } or { frame = 5 }
  return { poses = { walk = walk, jump = jump, bite = { frame = 5 } } }
end

---The head nods at rest, bobs with each step and lunges to bite, and takes its crest with it.
---@param stride number
---@param frame integer
---@param bite_frames integer
---@return table moves
local function nodding(stride, frame, bite_frames)
  local poses = {
    walk = { rate = 0, stride = stride / 2 },
    jump = { sway_y = 0, y = 0 },
    bite = { sway_y = 0, y = -1, x = 1.5, sway_x = -0.6, rate = 5, frames = bite_frames },
  }
  return { frame = frame, y = -0.3, sway_y = 0.5, rate = 0.45, poses = poses }
end

---@param genes AnimalGenes
---@param state AnimalState
---@return Piece[] pieces From back to front.
local function pieces_of(genes, state)
  local bulk, build = state.bulk or 2, genes.build
  local grids, stride = layout.pieces[bulk], STRIDES[bulk]
  local torso = layout.torso(bulk, build, genes.segments)
  local belly = layout.clearance(bulk, build, genes.legs)
  local biped, serpent = build == layout.BIPED, build == layout.SERPENT
  local arm = (biped and { PAW, CLAW, WING } or { false, FIN, WING })[genes.arms]
  local pieces = {}

  local function add(name, style, at, moves, far)
    local piece = { grid = grids[name], style = style, at = at, moves = moves, far = far }
    table.insert(pieces, piece)
    return piece
  end
  local function joint(name, ahead)
    return { torso.joints[name][1] + (ahead or 0), torso.joints[name][2] + belly }
  end
  local function add_legs(far)
    for index, hip in ipairs(torso.hips) do
      local phase, forward = (index + (far and 1 or 0)) % 2 / 2, index > 1 or (biped and far)
      local x = hip + (far and (bulk + 2) // 2 or 0) + (biped and (far and 1 or -1) or 0)
      add("leg", (build - 1) * 4 + genes.legs, { x, 0 }, stepping(stride, phase, forward), far)
    end
  end

  if arm and arm ~= FIN then
    add("arm", arm, joint("shoulder", bulk + 1), swinging(arm, stride, 0.5), true)
  end
  add_legs(true)
  local wag = { frames = 4, rate = state.tame and 2.5 or 0.6 }
  add("tail", serpent and 4 + genes.legs or genes.body, joint("tail"), wag)
  local style = (genes.segments - 1) * 4 + genes.body
  if serpent then
    local leap = { frame = layout.WALK_FRAMES + 1, frames = 1 }
    local wave = { frames = layout.WALK_FRAMES, stride = stride, poses = { jump = leap } }
    add("serpent", style, { 0, 0 }, wave)
  else
    add("torso", (build - 1) * 12 + style, { 0, belly }, {})
  end
  add_legs(false)
  if arm then
    add("arm", arm, joint("shoulder"), swinging(arm, stride, 0))
  end
  if state.tame then
    local coat = tonumber(RACES[state.race or 1][2]:sub(2), 16)
    local warm = (coat >> 16) - (coat & 255) > 32
    add("collar", 1, joint("neck"), nodding(stride, 1, 1)).marks = warm and "#3c8cff" or "#ff4040"
  end
  if genes.crest < ANTLERS then -- a second pair of those would be a thicket
    add("crest", genes.crest, joint("neck", bulk + 1), nodding(stride, 1, 1), true)
  end
  add("head", genes.head, joint("neck"), nodding(stride, state.hostile and 3 or 1, 2))
  add("crest", genes.crest, joint("neck"), nodding(stride, 1, 1))
  return pieces
end

---@param genes AnimalGenes
---@param state AnimalState?
---@return table[] parts For a figure.
---@return number w The size of its box, in tiles.
---@return number h
function animal_shape.shape(genes, state)
  state = state or {}
  local box = BOXES[state.bulk or 2][genes.build]
  return parts_of(pieces_of(genes, state), RACES[state.race or 1]), box[1], box[2]
end

return animal_shape
