-- Turns a crawler's genes into the parts of a figure. It has the poses "walk" and "bite".

local colors = require "colors"
local layout = require("wildlife_layout").crawler
local part_sheet = require "part_sheet"

local crawler_shape = {
  ---By race: a name, the colour of the shell, and that of the glow.
  RACES = {
    { "Grubbin", "#b86840", "#ffd060" },
    { "Skitter", "#5878c0", "#70f0ff" },
    { "Mirk", "#8858a8", "#ff90e8" },
    { "Clatter", "#609050", "#b0ff70" },
    { "Rustle", "#c04848", "#ffa060" },
    { "Dolven", "#488888", "#80ffc8" },
  },

  ---A gene under this leaves nothing to see: no eyes, or no glow.
  VESTIGIAL = 0.25,
}

local PALE, SHADOW = "#fff0e8", "#483858"

---@param gene number from 0 to 1
---@return integer level from 0 to 3
local function level(gene)
  return math.min(gene // crawler_shape.VESTIGIAL, 3)
end

---@param race integer
---@return string color
function crawler_shape.glow(race)
  return crawler_shape.RACES[(race - 1) % #crawler_shape.RACES + 1][3]
end

---@param genes Genes
---@param race integer
---@param growth number from 0 to 1
---@param hostile? boolean
---@return table[] parts
function crawler_shape.shape(genes, race, growth, hostile)
  local tint = crawler_shape.RACES[(race - 1) % #crawler_shape.RACES + 1][2]
  local shell = colors.between(PALE, tint, 0.1 + genes.pigment)
  local row = math.min(genes.strength * growth // 36, 2) + 1

  local parts = {}
  local function add(grid, column, color)
    parts[#parts + 1] = part_sheet.cut(grid, column, row, 0, 0)
    parts[#parts].color = color
    return parts[#parts]
  end
  local legs = add(layout.legs, 1, colors.between(shell, SHADOW, 0.25))
  legs.poses = { walk = { frames = layout.frames, stride = 0.6 } }
  local jaws = add(layout.jaws, hostile and 3 or 1)
  jaws.poses = { bite = { left = jaws.left + jaws.w } }
  local feelers =
    add(layout.feelers, 2 * level(genes.feelers) + 1, colors.between(shell, PALE, 0.5))
  feelers.frames, feelers.rate = 2, 1.3
  add(layout.body, genes.shell < 55 and 1 or 2, shell)
  if level(genes.glow) > 0 then
    add(layout.glow, level(genes.glow), crawler_shape.glow(race))
  end
  if level(genes.eyes) > 0 then
    add(layout.eyes, level(genes.eyes))
  end
  return parts
end

return crawler_shape
