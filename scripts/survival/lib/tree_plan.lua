-- The parts that trees are made of, and where they lie in tree_wood.png and tree_leaves.png.

local part_sheet = require "part_sheet"

local plan = {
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
plan.SNOW = plan.HUES + 1

---The first of the two rows after that, gold and red, which a clump turns in autumn.
plan.AUTUMN = plan.SNOW + 1

---Where a branch ends, from where it starts.
---@param length integer
---@param curve integer
---@return number x, number y
function plan.tip(length, curve)
  local bend = (curve - 1) / (plan.CURVES - 1)
  return length * (1 - 0.2 * bend), length * (0.35 + 0.55 * bend)
end

local wood = part_sheet.new("survival:tree_wood.png", 800)

-- A column for each width. A row for each leaf type's bark; for trunks, again in shadow.
plan.trunks = wood(plan.WIDEST, 48, 0, 0, plan.WIDEST, 6)
plan.roots = wood(36, 14, 18, 3, plan.WIDEST, 3)

-- A column for each curve and thickness, and a row for each bark.
plan.branches = {}
for size, length in ipairs(plan.LENGTHS) do
  plan.branches[size] = wood(length + 7, length + 7, 3, 5, plan.CURVES * plan.THICKNESSES, 3)
end

plan.vines = wood(7, 56, 3, 56, 3, 1)
plan.fruit = wood(7, 8, 3, 4, 3, 1)
plan.blossom = wood(9, 7, 4, 3, 3, 1)

-- A crown with no leaves, by its radius. A column for each of two forms, and a row for each bark.
plan.twigs = {}
for size, radius in ipairs(plan.CROWNS) do
  plan.twigs[size] = wood(2 * radius + 8, radius + 10, radius + 4, 5, 2, 2)
end

local leaves = part_sheet.new("survival:tree_leaves.png", 800)

-- By leaf type and size. Two columns for each shade, and a row for each hue.
plan.clumps = { {}, {} }
for size = #plan.RADII, 1, -1 do
  local radius = plan.RADII[size]
  for kind, across in ipairs { radius + 3, radius + radius // 3 + 3 } do
    plan.clumps[kind][size] =
      leaves(2 * across, 2 * radius + 6, across, radius + 3, 2 * plan.SHADES, plan.AUTUMN + 1)
  end
end

-- A conifer's tiers, by size. A column for each curve, and a row for each hue.
plan.boughs = {}
for size = #plan.REACHES, 1, -1 do
  local reach = plan.REACHES[size]
  plan.boughs[size] = leaves(2 * reach + 2, 16 + reach // 2, reach + 1, 6, plan.CURVES, plan.SNOW)
end

return plan
