-- Turns a bird's genes into the parts of a figure. Its poses are the layout's, and "fly".

local colors = require "colors"
local layout = require("wildlife_layout").bird
local part_sheet = require "part_sheet"

local bird_shape = {
  ---By race: a name, the colour of the back, and that of the breast.
  RACES = {
    { "Pipkin", "#60a8ff", "#ffe060" },
    { "Redder", "#c08860", "#ff6848" },
    { "Sorrel", "#ff5850", "#ffd8a8" },
    { "Linnow", "#88d858", "#fff8a0" },
    { "Mistle", "#b090f0", "#fff0f0" },
    { "Goldry", "#ffd040", "#fffcf0" },
  },

  ---A bird with more `wanderlust` than this leaves for the winter.
  MIGRANT = 0.4,
}

local DRAB, DRAB_BREAST, SHADOW = "#a88868", "#e0d0b0", "#383058"

---@param genes Genes
---@param race integer
---@param growth number from 0 to 1
---@return table[] parts
function bird_shape.shape(genes, race, growth)
  local _, back, breast = table.unpack(bird_shape.RACES[(race - 1) % #bird_shape.RACES + 1])
  local vivid, plump = (0.35 + genes.plumage / 80) * growth, genes.down < 55 and 1 or 2
  back, breast = colors.between(DRAB, back, vivid), colors.between(DRAB_BREAST, breast, vivid)
  local dark = colors.between(back, SHADOW, 0.35)

  local parts = {}
  local function add(grid, row, color)
    local part = part_sheet.cut(grid, 1, row, 0, 0)
    part.color, part.poses = color, {}
    for column, pose in ipairs(layout.poses) do
      part.poses[pose] = { left = grid.left + (column - 1) * grid.w }
    end
    part.poses.fly = { left = grid.left + #layout.poses * grid.w, frames = layout.frames, rate = 4 }
    parts[#parts + 1] = part
  end
  add(layout.tail, math.min(genes.plumage * growth // 34, 2) + 1, dark)
  add(layout.body, plump, back)
  add(layout.breast, plump, breast)
  add(layout.face, math.min(genes.beak * 3 // 1, 2) + 1)
  add(layout.wing, genes.wanderlust > bird_shape.MIGRANT and 2 or 1, dark)
  return parts
end

return bird_shape
