-- Turns an animal's genes into the parts of a figure, which has the poses of animal_poses.lua.

local anatomy = require "animal_anatomy"
local animal_parts = require "animal_parts"
local poses = require "animal_poses"
local rig = require "animal_rig"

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
local PREDATOR = { "Prowler", "#544868", "#f4ecdc" }

local animal_shape = {
  ---The colour of a predator's coat.
  PREDATOR_COLOR = PREDATOR[2],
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

-- By `genes.arms`.
local BIPED_LIMBS = { "paws", "claws", "wings", "fins" }
local OTHER_LIMBS = { "paws", "fins", "wings", "claws" }

-- The style of the arm, by limbs. Only a biped's paws are not its feet.
local BIPED_ARMS = { paws = 1, claws = 2, wings = 3, fins = 4 }
local OTHER_ARMS = { wings = 3, fins = 4, claws = 5 }

local PREDATOR_PATTERN, LAST_EARS = 5, 2

---@class AnimalGenes
---@field build integer 1 is a biped, 2 a quadruped and 3 a serpent.
---@field head integer From 1 to 6.
---@field body integer From 1 to 4: smooth, striped, shaggy or plated, each with its own tail.
---@field segments integer From 1 to 3.
---@field arms integer From 1 to 4. See `animal_shape.limbs`.
---@field legs integer From 1 to 4. A serpent shows them in the tip of its tail.
---@field crest integer From 1 to 5: two kinds of ears, and three of horns.
---@field speed number? From 0 to 100. It lengthens the legs, or a serpent.
---@field cold_resistance number? From 0 to 100. It gives fur from 40, and a thick fleece from 70.

---@class AnimalState
---@field race integer? From 1 to 15.
---@field bulk integer? From 1 to 3.
---@field hostile boolean?
---@field tame boolean?
---@field predator boolean?
---@field shorn boolean?
---@field saddled boolean?
---@field packed boolean?

---@param color string
---@param mix fun(value: integer, channel: integer): integer
---@return string
local function mixed(color, mix)
  local rgb = tonumber(color:sub(2), 16)
  return ("#%02x%02x%02x"):format(mix(rgb >> 16, 1), mix(rgb >> 8 & 255, 2), mix(rgb & 255, 3))
end

---@param value integer
---@param channel integer
---@return integer
local function shaded(value, channel)
  return value * ({ 66, 64, 76 })[channel] // 100
end

---@param value integer
---@param channel integer
---@return integer
local function bleached(value, channel)
  return (value * 42 + ({ 255, 252, 240 })[channel] * 58) // 100
end

---@param genes AnimalGenes
---@return "paws"|"claws"|"wings"|"fins"
function animal_shape.limbs(genes)
  return (genes.build == anatomy.BIPED and BIPED_LIMBS or OTHER_LIMBS)[genes.arms]
end

---@param genes AnimalGenes
---@param state AnimalState
---@return AnimalFrame
local function frame_of(genes, state)
  local speed = math.max(0, math.min(genes.speed or 50, 99))
  local serpent = genes.build == anatomy.SERPENT
  return {
    bulk = state.bulk or 2,
    build = genes.build,
    segments = genes.segments + (serpent and math.floor(speed * 3 / 100) or 0),
    pace = serpent and 1 or math.floor(speed / 20) + 1,
    limbs = animal_shape.limbs(genes),
    tame = state.tame or false,
  }
end

---@param genes AnimalGenes
---@param state AnimalState
---@param frame AnimalFrame
---@return Piece[] pieces From back to front.
local function pieces_of(genes, state, frame)
  local race = state.predator and PREDATOR or RACES[state.race or 1]
  local serpent, biped = genes.build == anatomy.SERPENT, genes.build == anatomy.BIPED
  local arm = (biped and BIPED_ARMS or OTHER_ARMS)[frame.limbs]
  local pattern = state.predator and PREDATOR_PATTERN or genes.body
  local cold = not state.shorn and genes.cold_resistance or 0
  local fur = cold >= 70 and 2 or cold >= 40 and 1 or 0
  local form = (serpent and 0 or genes.build - 1) * 3 + frame.segments
  local hips = serpent and 0 or biped and 1 or math.max(2, genes.segments)
  local near = { line = true, coat = race[2], marks = race[3], plain = true }
  local far, plain = { far = mixed(race[2], shaded) }, { plain = true }
  local pieces = {}

  ---@param grid string
  ---@param style integer
  ---@param place string
  ---@param tints table<PieceLayer, string|true>
  local function add(grid, style, place, tints)
    pieces[#pieces + 1] = { grid = grid, style = style, place = place, tints = tints }
  end

  add("tail", serpent and 4 + genes.legs or genes.body, "tail", near)
  if frame.limbs == "wings" or biped and frame.limbs ~= "fins" then
    add("arm", arm, "far_arm", far)
  end
  for hip = 1, hips do
    add("leg", genes.legs, "far_" .. hip, far)
  end
  if serpent then
    add("serpent", (form - 1) * 5 + pattern, "serpent", near)
    add("throat", pattern, "torso", near)
  else
    add("neck", 1, "neck", near)
    add("torso", (form - 1) * 5 + pattern, "torso", near)
  end
  for hip = 1, hips do
    add("leg", genes.legs, "near_" .. hip, near)
  end
  if fur > 0 and not state.predator then
    local wool = { coat = mixed(race[2], bleached) }
    if serpent then
      add("serpent_fleece", (fur - 1) * 5 + form, "serpent", wool)
    else
      add("fleece", (fur - 1) * 6 + form, "torso", wool)
    end
  end
  if state.saddled or state.packed then
    add("tack", (state.saddled and 1 or 0) + (state.packed and 2 or 0), "tack", plain)
  end
  if arm then
    add("arm", arm, "near_arm", near)
  end
  if state.predator then -- A fleece would hide its stripes, so its fur is all in its ruff.
    add("ruff", fur + 1, "collar", { coat = race[3] })
  end
  if state.tame then
    local coat = tonumber(race[2]:sub(2), 16)
    local warm = (coat >> 16) - (coat & 255) > 32
    add("collar", warm and 2 or 1, "collar", plain)
  end
  add("head", (state.predator and 12 or state.hostile and 6 or 0) + genes.head, "head", near)
  add("crest", genes.crest, "crest", genes.crest <= LAST_EARS and near or plain)
  return pieces
end

---@param genes AnimalGenes
---@param state AnimalState?
---@return table[] parts For a figure.
---@return number w The size of its box, in tiles.
---@return number h
function animal_shape.shape(genes, state)
  state = state or {}
  local frame = frame_of(genes, state)
  local box = BOXES[frame.bulk][genes.build]
  return animal_parts(frame, pieces_of(genes, state, frame)), box[1], box[2]
end

---Where the saddle is, in tiles from the figure's foot, when the animal faces right.
---@param genes AnimalGenes
---@param state AnimalState
---@return number x
---@return number y
function animal_shape.seat(genes, state)
  local tack = rig(frame_of(genes, state), poses.rest).tack
  return tack.x / 16, tack.y / 16
end

return animal_shape
