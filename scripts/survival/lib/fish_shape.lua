-- Turns a fish's genes into the parts of a figure.

local colors = require "colors"
local layout = require("wildlife_layout").fish
local part_sheet = require "part_sheet"

local fish_shape = {
  ---By race: a name, the colour of the scales, and that of the fins and markings.
  RACES = {
    { "Dapple", "#ffb040", "#ff5848" },
    { "Silvit", "#b8e4ff", "#4880e0" },
    { "Garnel", "#ff6058", "#ffe080" },
    { "Reedle", "#90e060", "#ffb040" },
    { "Cobel", "#5890ff", "#ffe860" },
    { "Lumbin", "#d090ff", "#70f0e0" },
    { "Tansy", "#ffe860", "#504878" },
    { "Merl", "#50e0c8", "#ff90b8" },
  },

  ---A fish of this `size` has teeth, and eats smaller ones.
  PREDATOR = 70,
}

---What the scales of a fish with no `colour` fade to.
local DRAB, DRAB_FINS, BELLY = "#9aa890", "#687870", "#fff8e8"

---The height of the figure's middle, in pixels.
local MIDDLE = 5

---@param genes Genes
---@param race integer
---@param growth number from 0 to 1
---@return table[] parts
function fish_shape.shape(genes, race, growth)
  local _, scales, accent = table.unpack(fish_shape.RACES[(race - 1) % #fish_shape.RACES + 1])
  local vivid, length = 0.3 + genes.colour / 80, math.min(genes.size * growth // 23.4, 3)
  local row = length * layout.builds + math.min(genes.speed // 34, 2) + 1
  local flair = math.min(genes.colour * growth // 34, 2)
  scales, accent = colors.between(DRAB, scales, vivid), colors.between(DRAB_FINS, accent, vivid)

  local parts = {}
  local function add(grid, column, color)
    local part = part_sheet.cut(grid, column, row, 0, MIDDLE)
    part.color, part.sway_y, part.rate = color, 0.7, 0.6
    parts[#parts + 1] = part
    return part
  end
  local fins = add(layout.fins, flair * layout.frames + 1, accent)
  fins.frames, fins.rate, fins.stride, fins.sway_y = layout.frames, 1.2, 1.5, 0
  add(layout.body, 1, scales)
  add(layout.marks, 4, colors.between(scales, BELLY, 0.65))
  add(layout.marks, genes.pattern, accent)
  add(layout.face, genes.size >= fish_shape.PREDATOR and 2 or 1)
  return parts
end

return fish_shape
