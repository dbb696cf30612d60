-- Seeded random trees and animals.

local specimens = {}

specimens.TREE = {
  trunk_curve = { 1, 3, whole = true },
  leaf_type = { 1, 3, whole = true },
  leaf_amount = { 1, 3, whole = true },
  branch_density = { 0, 1 },
  branch_curve = { 0, 1 },
  branch_thickness = { 0, 1 },
  hue = { 0, 1 },
  trunk_height = { 1, 3 },
  trunk_width = { 1, 3 },
  leaf_density = { 1, 3 },
}

specimens.ANIMAL = {
  build = { 1, 3, whole = true },
  head = { 1, 6, whole = true },
  body = { 1, 4, whole = true },
  segments = { 1, 3, whole = true },
  arms = { 1, 4, whole = true },
  legs = { 1, 4, whole = true },
  crest = { 1, 5, whole = true },
}

local STILL = "graze drink sleep alarm court dig threaten watch nuzzle"
local MOVING = "stalk flee carry swim glide jump bite"

specimens.POSES = {}
for pose in (STILL .. " " .. MOVING):gmatch("%S+") do
  table.insert(specimens.POSES, pose)
end

function specimens.genes(ranges, seed)
  local genes, state = {}, seed * 0x9e3779b97f4a7c15
  for name, range in pairs(ranges) do
    state = (state ~ state >> 29) * 6364136223846793005 + 1442695040888963407
    local span = range[2] - range[1] + (range.whole and 1 or 0)
    local value = range[1] + span * (state >> 40) / (1 << 24)
    genes[name] = range.whole and math.floor(value) or value
  end
  return genes
end

return specimens
