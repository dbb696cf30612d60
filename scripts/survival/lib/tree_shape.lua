-- Turns a tree's genes into the parts of a figure. Lengths are in pixels, from the trunk's foot.

local cut = require("part_sheet").cut
local layout = require "tree_layout"

local tree_shape = {
  ---The tile that each leaf_type gives.
  leaves = { "leaves", "jungle_leaves", "needles" },
}

local SAPLING = 18
local BLOSSOMS = 24
local GOLDEN_ANGLE = 2.39996

---@class TreeGenes
---@field trunk_curve integer From 1 to 3, as are the next five.
---@field leaf_type integer
---@field leaf_amount integer
---@field trunk_height number
---@field trunk_width number
---@field leaf_density number
---@field branch_density number From 0 to 1, as are the rest.
---@field branch_curve number
---@field branch_thickness number
---@field hue number

---@class TreeState
---@field growth number? From 0, a sapling, to 1, which it is if left out.
---@field fruit integer? How many hang on it.
---@field variant integer? Tells apart trees with the same genes.
---@field snowy boolean?
---@field season string? It flowers in spring, turns in autumn, and is bare in winter.
---@field leaf_type integer? In place of the gene's.

---A tree being put together. Its lists of parts are drawn in the order that they have here.
---@class GrowingTree
---@field genes TreeGenes
---@field state TreeState
---@field leaf_type integer
---@field height number With its crown.
---@field stem integer The trunk's height.
---@field width number Of the trunk's foot.
---@field behind table[]
---@field wood table[]
---@field front table[]
---@field spots number[][] Where fruit can hang.

---@param share number From 0 to 1.
---@param count integer
---@return integer step From 1 to count.
local function step_of(share, count)
  return math.max(1, math.min(count, math.floor(share * count) + 1))
end

---@param sizes integer[] Ascending.
---@param wanted number
---@return integer index
local function nearest(sizes, wanted)
  local index = 1
  while sizes[index + 1] and wanted > (sizes[index] + sizes[index + 1]) / 2 do
    index = index + 1
  end
  return index
end

---A stable random number for each tree and `question`, so that a tree keeps its form as it grows.
---@param tree GrowingTree
---@param question integer
---@return number luck From -1 to 1.
local function luck(tree, question)
  local bits = ((tree.state.variant or 0) * 1009 + question + 1) * 0x9e3779b97f4a7c15
  bits = (bits ~ bits >> 31) * 0xbf58476d1ce4e5b9
  return (bits >> 40) / (1 << 23) - 1
end

---@param tree GrowingTree
---@param y number
---@return number x The middle of the trunk at that height.
local function spine(tree, y)
  local stiffness = tree.leaf_type == layout.NEEDLES and 18 or 10
  local reach = math.min(9, tree.stem / stiffness) * (luck(tree, 0) < 0 and -1 or 1)
  local along = y / tree.stem
  if tree.genes.trunk_curve == 2 then
    return reach * 1.5 * along * along
  elseif tree.genes.trunk_curve == 3 then
    return reach * 0.7 * math.sin(along * (5.5 + tree.stem / 70)) * math.min(1, along * 5)
  end
  return 0
end

---Stacks slices of bark, each as tall as the trunk keeps its width and its place.
---@param tree GrowingTree
---@param shadow number The height above which the crown shades it.
local function add_trunk(tree, shadow)
  local bark, grid, last = tree.leaf_type, layout.trunks, nil
  local taper = (bark == layout.NEEDLES or tree.state.season == "winter") and 0.75 or 0.45
  local foot = math.floor(tree.width + 0.5)
  for y = 0, tree.stem - 1, 2 do
    local width = math.max(2, math.floor(tree.width * (1 - taper * y / tree.stem) + 0.5))
    local x = math.floor(spine(tree, y) + 0.5) - width // 2
    local slice = cut(grid, width, y > shadow and bark + 3 or bark, x, y)
    slice.top, slice.w, slice.h = slice.top + grid.h - 2 - y % grid.h, width, 2
    if last and last.x == x and last.w == width and last.top == slice.top + 2 then
      last.top, last.h = slice.top, last.h + 2
    else
      last = slice
      table.insert(tree.wood, slice)
    end
  end
  table.insert(tree.wood, cut(layout.roots, foot, bark, 0, 0))
end

---@param tree GrowingTree
---@param y number
---@param side integer 1 for the right, or -1.
---@param length number
---@return number x, number y Its tip.
local function add_branch(tree, y, side, length)
  local genes, size = tree.genes, nearest(layout.LENGTHS, length)
  local curve = step_of(genes.branch_curve, layout.CURVES)
  local thickest = math.min(layout.THICKNESSES, math.ceil(tree.width / 2))
  local column = (curve - 1) * layout.THICKNESSES + step_of(genes.branch_thickness, thickest)
  local x = spine(tree, y) + side * math.max(0, tree.width / 4 - 2)
  table.insert(tree.wood, cut(layout.branches[size], column, tree.leaf_type, x, y, side < 0))
  local across, up = layout.tip(layout.LENGTHS[size], curve)
  return x + side * across, y + up
end

---@param tree GrowingTree
---@param layer table[]
---@param grid PartGrid
---@param column integer
---@param x number
---@param y number
local function add_leaves(tree, layer, grid, column, x, y)
  local season, hue = tree.state.season, step_of(tree.genes.hue, layout.HUES)
  if season == "winter" then
    return
  elseif season == "autumn" then
    hue = layout.AUTUMN + hue % 2
  end
  table.insert(layer, cut(grid, column, hue, x, y))
  if tree.state.snowy and layer == tree.front then
    table.insert(layer, cut(grid, column, layout.SNOW, x, y))
  end
end

---Fills an oval with clumps, along a spiral from its rim inward, lit from the upper left.
---@param tree GrowingTree
---@param id integer
---@param x number
---@param y number
---@param radius number
local function add_foliage(tree, id, x, y, radius)
  local kind, density = tree.leaf_type, tree.genes.leaf_density
  local size = nearest(layout.RADII, 2.5 + radius * (0.24 + 0.045 * density))
  local grid, clump = layout.clumps[kind][size], layout.RADII[size]
  local wide = math.max(2, radius - clump * 0.7) * (kind == layout.JUNGLE and 1.15 or 1)
  local high = wide * (kind == layout.JUNGLE and 0.42 or 0.78)
  local count = math.floor(1 + (1.1 + 0.3 * density) * (wide * high / clump ^ 2 + wide / clump))
  for side = -1, count > 4 and 1 or -2, 2 do
    add_leaves(tree, tree.behind, grid, side < 0 and 1 or 2, x + side * wide / 3, y - high * 0.45)
  end
  for index = count, 1, -1 do
    local angle, out = index * GOLDEN_ANGLE + 3 * luck(tree, id), math.sqrt((index - 0.7) / count)
    local across, up = out * math.cos(angle), math.max(-0.55, out * math.sin(angle))
    local light = up * 0.9 - across * 0.5 + 0.25 * luck(tree, id * 50 + index)
    local shade = light > -0.05 and 3 or light > -0.75 and 2 or 1
    local at_x, at_y = x + across * wide, y + up * high
    add_leaves(tree, tree.front, grid, shade * 2 - index % 2, at_x, at_y)
    table.insert(tree.spots, { at_x + clump * luck(tree, index) / 2, at_y - clump / 2 })
  end
  for index = 1, kind == layout.JUNGLE and tree.state.season ~= "winter" and radius // 11 or 0 do
    local across = wide * luck(tree, id * 70 + index)
    local vine = cut(layout.vines, (id + index) % 3 + 1, 1, x + across, y)
    vine.h = math.floor(math.min(vine.h, y * (0.5 + 0.2 * luck(tree, id * 90 + index))))
    vine.y = math.floor(y) - vine.h
    table.insert(tree.behind, vine)
  end
end

---What is left of a crown in winter, from the end of its branch or trunk.
---@param tree GrowingTree
---@param id integer
---@param x number
---@param y number
---@param radius number
local function add_twigs(tree, id, x, y, radius)
  if tree.state.season == "winter" then
    local grid = layout.twigs[nearest(layout.CROWNS, radius)]
    table.insert(tree.behind, cut(grid, id % 2 + 1, tree.leaf_type, x, y - 1, luck(tree, id) < 0))
  end
end

---A crown on top, and a smaller one at the end of each branch.
---@param tree GrowingTree
local function grow_broad(tree)
  local genes, jungle = tree.genes, tree.leaf_type == layout.JUNGLE
  local crown = (tree.height ^ 0.75 * 0.92 - 2) * (0.76 + 0.13 * genes.leaf_amount)
  tree.stem = math.floor(tree.height - crown * (jungle and 0.55 or 0.8))
  local lowest = tree.stem * ((jungle and 0.58 or 0.52) - 0.17 * genes.branch_density)
  local highest = math.max(lowest, tree.stem - crown * 0.85)
  local count = math.floor(math.min(2, tree.height / 22) + genes.branch_density * tree.height / 40)
  local side = luck(tree, 1) < 0 and -1 or 1
  for index = 1, count do
    local along = (index - 1) / math.max(1, count - 1)
    local spread = 0.62 + 0.3 * math.sin(0.6 + along * 2.2) + 0.2 * luck(tree, 10 + index)
    local length = crown * spread + tree.width / 3
    local x, y = add_branch(tree, lowest + (highest - lowest) * along, side, length)
    local radius = crown * (0.58 + 0.12 * along + 0.1 * luck(tree, 30 + index))
    add_foliage(tree, 1 + index, x, y + radius * 0.25, radius)
    add_twigs(tree, 1 + index, x, y, radius)
    side = -side
  end
  -- The far side of the crown, which closes the gaps between the branches.
  local size = nearest(layout.RADII, crown * 0.45)
  local depth = (tree.stem - lowest - crown * 0.5) * (0.3 + 0.35 * (genes.leaf_density - 1))
  for index = 1, jungle and 0 or math.floor(2 * depth / layout.RADII[size]) do
    local y = tree.stem - index * layout.RADII[size] / 2
    local x = spine(tree, y) + (index % 2 - 0.5) * crown * 0.55
    add_leaves(tree, tree.behind, layout.clumps[layout.BROAD][size], index % 2 + 1, x, y)
  end
  if not jungle and count > 3 then
    local y = tree.stem - crown * 0.95
    add_foliage(tree, 20, spine(tree, y) + side * crown * 0.15, y, crown * 0.55)
  end
  add_trunk(tree, tree.stem - crown * (jungle and 0.6 or 1.1))
  add_foliage(tree, 1, spine(tree, tree.stem), tree.stem, crown)
  add_twigs(tree, 1, spine(tree, tree.stem), tree.stem, crown)
end

---Tiers that narrow to a point, over a few bare branches.
---@param tree GrowingTree
local function grow_conifer(tree)
  local genes = tree.genes
  tree.stem = math.floor(tree.height - 9)
  local lowest = math.max(6, tree.stem * (0.53 - 0.12 * genes.leaf_amount))
  local widest = (3 + tree.height ^ 0.7 * 0.75) * (0.7 + 0.15 * genes.leaf_density)
  local gap = (5 + widest * 0.36) * (1.12 - 0.5 * genes.branch_density)
  local count = math.max(2, math.floor((tree.stem - lowest) / gap + 1.5))
  local curve, side = step_of(genes.branch_curve, layout.CURVES), luck(tree, 1) < 0 and -1 or 1
  if tree.height > 40 then
    add_branch(tree, lowest * 0.62, side, widest * 0.5)
    add_branch(tree, lowest * 0.62 + 5, -side, widest * 0.6)
  end
  add_trunk(tree, lowest - 9)
  for index = 1, count do
    local below = (count - index) / (count - 1)
    local y = tree.stem - (tree.stem - lowest) * below ^ 1.15 + below * 2 * luck(tree, 30 + index)
    local reach = 4 + (widest - 4) * below ^ 0.85 * (1 + 0.1 * luck(tree, 10 + index))
    local x = spine(tree, y)
    add_leaves(tree, tree.front, layout.boughs[nearest(layout.REACHES, reach)], curve, x, y)
    for across = -1, 1, 2 do
      table.insert(tree.spots, { x + across * reach * (0.5 + 0.2 * luck(tree, index)), y - 1 })
    end
  end
end

---@param tree GrowingTree
local function add_blossom(tree)
  for index = 1, tree.state.season == "spring" and math.min(BLOSSOMS, #tree.spots // 2) or 0 do
    local spot = tree.spots[step_of(index * 0.382 % 1, #tree.spots)]
    table.insert(tree.front, cut(layout.blossom, index % 3 + 1, 1, spot[1], spot[2] + 5))
  end
end

---@param tree GrowingTree
local function add_fruit(tree)
  for index = 1, math.min(tree.state.fruit or 0, #tree.spots) do
    local spot = table.remove(tree.spots, step_of(index * 0.618 % 1, #tree.spots))
    table.insert(tree.front, cut(layout.fruit, tree.leaf_type, 1, spot[1], spot[2]))
  end
end

---@param genes TreeGenes
---@param state TreeState?
---@return table[] parts For a figure.
---@return number w The size of the trunk, in tiles.
---@return number h
function tree_shape.shape(genes, state)
  state = state or {}
  local growth, tall = math.max(0, math.min(1, state.growth or 1)), genes.trunk_height - 1
  local grown = 16 * (5 + 2 * tall + 1.5 * tall * tall)
  ---@type GrowingTree
  local tree = {
    genes = genes,
    state = state,
    leaf_type = state.leaf_type or genes.leaf_type,
    height = SAPLING + (grown - SAPLING) * growth,
    stem = 0,
    width = 2 + (4 + 5 * (genes.trunk_width - 1)) * (0.8 + 0.3 * tall) * growth,
    behind = {},
    wood = {},
    front = {},
    spots = {},
  }
  if tree.leaf_type == layout.NEEDLES then
    grow_conifer(tree)
  else
    grow_broad(tree)
  end
  add_blossom(tree)
  add_fruit(tree)
  local parts = tree.behind
  table.move(tree.wood, 1, #tree.wood, #parts + 1, parts)
  table.move(tree.front, 1, #tree.front, #parts + 1, parts)
  return parts, math.max(0.5, tree.width / 16), math.max(1, tree.stem / 16)
end

return tree_shape
