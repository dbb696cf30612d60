-- The pieces that animals are made of, and where they lie in animal_parts.png.

local part_sheet = require "part_sheet"

local layout = {}

-- The first frame of each run of frames, by piece. A torso's frames are its stances.
layout.SERPENT = { wave = 1, leap = 7, coil = 8 }
layout.LEG = { stand = 1, walk = 2, run = 8, fore = 8, back = 10, tucked = 11, folded = 12 }
layout.TAIL = { wag = 1, stream = 5, fan = 7, erect = 9 }
layout.ARM = { swing = 1, blow = 5, spread = 6, folded = 8, dig = 9 }
layout.CREST = { level = 1, down = 2, up = 3, back = 4 }
layout.HEAD = {
  level = 1, -- shut, then open
  nibble = 3, -- open, then shut
  lap = 4, -- shut, then with its tongue out
  fond = 6,
  cry = 7,
  sing = 8,
  asleep = 9,
  snarl = 10,
  carry = 11,
  startled = 12,
  glare = 13,
}
layout.NECK_DIRECTIONS = 16

---How a piece is drawn in one part of a figure.
---
---- `line`: its outline alone, which goes behind the whole animal so that none crosses a joint.
---- `coat` and `marks`: the greys that the race's two colours tint.
---- `plain`: what keeps its own colour, such as eyes.
---- `far`: all of it in one, for the side away from the viewer.
---
---A piece with no `line` has its outline in its first layer.
---@alias PieceLayer "line"|"coat"|"marks"|"plain"|"far"

---A grid with a row for each style. Its columns are all the frames of one layer, then of the next.
---@class PieceGrid: PartGrid
---@field frames integer
---@field layers PieceLayer[]

local BODY, LIMB = { "line", "coat", "marks" }, { "coat", "marks", "far" }

-- A name, the number of styles, the number of frames, and the layers.
local PIECES = {
  { "head", 18, 13, { "line", "coat", "marks", "plain" } }, -- by temper and head
  { "serpent", 25, 8, BODY }, -- by length and pattern
  { "torso", 30, 5, BODY }, -- by build, segments and pattern
  { "leg", 24, 12, LIMB }, -- by length and legs
  { "arm", 5, 10, LIMB }, -- a paw, a claw, a wing, a fin and a digging claw
  { "tail", 8, 9, { "coat", "marks" } }, -- by body, then a serpent's by legs
  { "throat", 5, 5, BODY }, -- a serpent's, by pattern
  { "fleece", 12, 5, { "coat" } }, -- by thickness, build and segments
  { "serpent_fleece", 10, 8, { "coat" } }, -- by thickness and length
  { "neck", 4, layout.NECK_DIRECTIONS, { "coat" } }, -- by length
  { "crest", 5, 4, { "coat", "plain" } },
  { "ruff", 3, 1, { "coat" } }, -- by thickness
  { "collar", 2, 1, { "plain" } }, -- red and blue
  { "tack", 3, 3, { "plain" } }, -- a saddle, bags, and both; level, nose-down and nose-up
}

-- By bulk: the w and h of a cell, and the x and y of its point. The generator checks them.
local CELLS = {
  head = { { 12, 12, 3, 7 }, { 16, 16, 4, 10 }, { 21, 20, 5, 12 } },
  serpent = { { 22, 11, 18, 1 }, { 30, 14, 24, 1 }, { 38, 18, 30, 1 } },
  torso = { { 16, 15, 10, 3 }, { 26, 22, 17, 4 }, { 35, 29, 23, 5 } },
  leg = { { 16, 9, 8, 0 }, { 23, 14, 11, 0 }, { 28, 19, 14, 0 } },
  arm = { { 16, 17, 9, 5 }, { 22, 24, 12, 7 }, { 29, 31, 16, 9 } },
  tail = { { 12, 12, 9, 3 }, { 16, 16, 12, 4 }, { 20, 21, 15, 6 } },
  throat = { { 11, 18, 3, 1 }, { 16, 23, 3, 1 }, { 21, 29, 3, 1 } },
  fleece = { { 19, 16, 11, 2 }, { 29, 23, 18, 3 }, { 38, 30, 24, 4 } },
  serpent_fleece = { { 19, 11, 14, 0 }, { 24, 14, 18, 0 }, { 32, 17, 24, 0 } },
  neck = { { 22, 22, 11, 11 }, { 32, 32, 16, 16 }, { 40, 40, 20, 20 } },
  crest = { { 14, 8, 7, 0 }, { 19, 11, 10, 0 }, { 25, 13, 13, -1 } },
  ruff = { { 10, 12, 7, 7 }, { 13, 17, 9, 10 }, { 16, 21, 11, 12 } },
  collar = { { 8, 9, 5, 7 }, { 10, 10, 6, 8 }, { 11, 11, 7, 9 } },
  tack = { { 11, 10, 6, 6 }, { 14, 15, 8, 9 }, { 17, 18, 10, 12 } },
}

local wanted = {}
for order, piece in ipairs(PIECES) do
  for bulk, cell in ipairs(CELLS[piece[1]]) do
    local rank = (cell[2] * piece[2] * #PIECES + order) * 3 + bulk
    wanted[#wanted + 1] = { piece = piece, bulk = bulk, cell = cell, rank = rank }
  end
end
-- The tallest grids go first, which wastes the least of the image.
table.sort(wanted, function(a, b)
  return a.rank > b.rank
end)

local sheet = part_sheet.new("survival:animal_parts.png", 2048)

---@type table<string, PieceGrid>[] By bulk and name.
layout.pieces = { {}, {}, {} }
for _, one in ipairs(wanted) do
  local name, styles, frames, layers = table.unpack(one.piece)
  local w, h, x, y = table.unpack(one.cell)
  local grid = sheet(w, h, x, y, frames * #layers, styles)
  ---@cast grid PieceGrid
  grid.frames, grid.layers = frames, layers
  layout.pieces[one.bulk][name] = grid
end

return layout
