-- The parts that trees are made of, and where they lie in tree_wood.png and tree_leaves.png.

local part_sheet = require "part_sheet"

local layout = {
  BROAD = 1,
  JUNGLE = 2,
  NEEDLES = 3,
  WIDEST = 22,
  THICKNESSES = 4,
  CURVES = 4,
  HUES = 8,
  SHADES = 3,
  LENGTHS = { 8, 14, 21, 29, 38 },
  RADII = { 4, 6, 9, 12, 15 },
  CROWNS = { 6, 9, 13, 18, 24, 31, 39, 48 },
  REACHES = { 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 37 },
}

---The row of leaves, after the hues, that holds the snow which lies on them.
layout.SNOW = layout.HUES + 1

---The first of the two rows after that, gold and red, which a clump turns in autumn.
layout.AUTUMN = layout.SNOW + 1

---Where a branch ends, from where it starts.
---@param length integer
---@param curve integer
---@return number x, number y
function layout.tip(length, curve)
  local bend = (curve - 1) / (layout.CURVES - 1)
  return length * (1 - 0.2 * bend), length * (0.35 + 0.55 * bend)
end

local wood = part_sheet.new("survival:tree_wood.png", 800)

-- A column for each width. A row for each leaf type's bark; for trunks, again in shadow.
layout.trunks = wood(layout.WIDEST, 48, 0, 0, layout.WIDEST, 6)
layout.roots = wood(36, 14, 18, 3, layout.WIDEST, 3)

-- A column for each curve and thickness, and a row for each bark.
layout.branches = {}
for size, length in ipairs(layout.LENGTHS) do
  layout.branches[size] = wood(length + 7, length + 7, 3, 5, layout.CURVES * layout.THICKNESSES, 3)
end

layout.vines = wood(7, 56, 3, 56, 3, 1)
layout.fruit = wood(7, 8, 3, 4, 3, 1)
layout.blossom = wood(9, 7, 4, 3, 3, 1)

-- A crown with no leaves, by its radius. A column for each of two forms, and a row for each bark.
layout.twigs = {}
for size, radius in ipairs(layout.CROWNS) do
  layout.twigs[size] = wood(2 * radius + 8, radius + 10, radius + 4, 5, 2, 2)
end

local leaves = part_sheet.new("survival:tree_leaves.png", 800)

-- By leaf type and size. Two columns for each shade, and a row for each hue.
layout.clumps = { {}, {} }
for size = #layout.RADII, 1, -1 do
  local radius = layout.RADII[size]
  for kind, across in ipairs { radius + 3, radius + radius // 3 + 3 } do
    layout.clumps[kind][size] =
      leaves(2 * across, 2 * radius + 6, across, radius + 3, 2 * layout.SHADES, layout.AUTUMN + 1)
  end
end

-- A conifer's tiers, by size. A column for each curve, and a row for each hue.
layout.boughs = {}
for size = #layout.REACHES, 1, -1 do
  local reach = layout.REACHES[size]
  layout.boughs[size] =
    leaves(2 * reach + 2, 16 + reach // 2, reach + 1, 6, layout.CURVES, layout.SNOW)
end

return layout
