-- The `skeleton` of each species: how its genes show in a fossil. All face right.

local animal_shape = require "animal_shape"
local fish_shape = require "fish_shape"

local skeletons = {}

local BIPED, SERPENT = 1, 3

---@param bones Bones
---@param x number of the braincase
---@param y number
---@param radius number
---@param snout number its length
---@param teeth number their length
local function skull(bones, x, y, radius, snout, teeth)
  local tip = x + radius + snout
  for rise = -1, 1 do
    bones:line(x, y + 2 * rise + 1, tip, y + math.min(rise, 0))
  end
  bones:disc(x, y, radius, radius - 1)
  bones:curve({ x - 1, y - radius, x + radius, y - radius - 3, tip - 1, y - radius - 2 })
  for at = x + radius + 1, teeth > 0 and tip or 0, 2 do
    bones:line(at, y - 1, at, y - 1 - teeth)
  end
  bones:disc(x + 1, y + 1, 1.5, 1.2, true)
end

---A forelimb, by what `animal_shape.limbs` calls it.
---@param bones Bones
---@param x number of the wrist
---@param y number
---@param kind string
local function hand(bones, x, y, kind)
  for finger = 0, 2 do
    if kind == "claws" then
      bones:curve({ x, y, x + 6, y + 2 - 2 * finger, x + 6 - finger, y - 1 - 2 * finger })
    elseif kind == "fins" then
      bones:line(x, y, x + 7 - 3 * finger, y - 2 - 2 * finger, true)
    else
      bones:line(x, y, x + 3 - finger, y - finger)
    end
  end
end

---@param genes Genes
---@param bones Bones
function skeletons.animal(genes, bones)
  local serpent, biped = genes.build == SERPENT, genes.build == BIPED
  local half = (serpent and 18 or biped and 6 or 9) + 3 * genes.segments
  local girth, leg = 5 + genes.stomach / 20, 9 + genes.speed / 12
  local function back(x)
    return serpent and 5 * math.sin(x / 5.5) + 1
      or (biped and 3 + 0.45 * x or 7) - 0.012 * x * x * (x < 0 and 0.7 or 1)
  end
  bones:spine(serpent and -half - 12 or -half - 5 - 3 * genes.body, half, back)
  for x = math.floor(serpent and -half or -half / 2), half - 2, 3 do
    local depth = girth * (serpent and 0.6 or 1) * (1 - 0.5 * (x / half) ^ 2)
    bones:curve({ x, back(x), x + 1.5, back(x) - depth / 2, x - 1, back(x) - depth })
  end
  local limbs, neck = animal_shape.limbs(genes --[[@as any]]), back(half)
  if not serpent then
    local hip, knee = back(-half), 2 + genes.jump / 25
    for side = 0, 1 do
      local x, foot = -half + 4 * side, hip - leg - 3 + side
      bones:limb({
        x,
        hip,
        x + knee,
        hip - leg / 2,
        x - 2,
        foot + 3,
        x + 1,
        foot,
        x + 3 + genes.legs,
        foot,
      })
    end
    local wrist = neck - (biped and 10 or leg + 3)
    bones:limb({ half - 1, neck, half + (biped and 1 or -2), (neck + wrist) / 2, half + 4, wrist })
    hand(bones, half + 4, wrist, limbs)
  end
  for finger = 0, limbs == "wings" and 3 or -1 do
    local x, top = half - 6, back(half - 6) + 11
    bones:curve({ x, top, x - 7, top + 2 - finger, x - 19 + 4 * finger, top - 3 * finger }, true)
    bones:limb({ x + 1, top - 10, x + 3, top - 5, x, top })
  end
  local x, y, radius = half + 7, neck + (serpent and 1 or 4), 4 + genes.health // 50
  bones:line(half, neck + 1, x, y)
  for horn = 2, genes.crest do
    bones:curve({
      x + 2 - horn,
      y + 2,
      x + 4 - 2 * horn,
      y + 8,
      x + 5 - 3 * horn,
      y + 6 + genes.crest,
    })
  end
  skull(bones, x, y, radius, 2 + genes.head, genes.strength // 35)
end

---@param genes Genes
---@param bones Bones
function skeletons.fish(genes, bones)
  local half = 13 + 0.14 * genes.size
  local high, flair = half * (0.62 - 0.003 * genes.speed), 6 + genes.colour / 14
  local function back(x)
    return 1.5 * math.sin(x / 9)
  end
  for ray = -3, 3 do
    local reach = flair * (0.6 + math.abs(ray) / 7)
    bones:line(-half, back(-half), -half - reach, back(-half) + reach * ray / 3, true)
  end
  for x = math.floor(-half + 4), half - 6, 3 do
    local reach = high * math.sqrt(1 - ((x - 3) / (half + 2)) ^ 2)
    if math.abs(x) < half / 2.5 then
      bones:line(x - 3, reach + 2, x - 6, reach + 2 + flair / 2, true)
    end
    for side = -1, 1, 2 do
      bones:curve({ x, back(x), x, back(x) + side * reach * 0.6, x - 3, back(x) + side * reach })
    end
  end
  bones:spine(-half, half, back)
  local teeth = genes.size >= fish_shape.PREDATOR and 2 or 0
  skull(bones, half, back(half) + 1, math.min(math.floor(high * 0.6) + 1, 7), 3 + teeth, teeth)
end

---@param genes Genes
---@param bones Bones
function skeletons.bird(genes, bones)
  local span, tail = 13 + 11 * genes.wanderlust, 8 + genes.plumage / 6
  for quill = -2, 2 do
    bones:line(-9, -4, -9 - tail + math.abs(quill), -8 + 3 * quill, true)
  end
  for quill = 0, 5 do
    bones:line(2 - 1.4 * quill, 8 + 2 * quill, -span * (0.55 + 0.13 * quill), 2 + 3.6 * quill, true)
  end
  bones:limb({ 6, 1, -1, 6, 3, 13, -7, 20 })
  bones:spine(-9, 9, function(x)
    return 0.3 * x - 1
  end)
  for x = -1, 8, 3 do
    bones:curve({ x, 0.3 * x - 1, x + 2, -5, x, -8 - genes.speed / 40 })
  end
  bones:curve({ -1, -9, 9, -13, 11, -3 })
  for side = 0, 1 do
    local x = -7 + 4 * side
    bones:limb({ x, -4, x + 2, -10, x - 3, -14, x + 1, -20 })
    hand(bones, x + 1, -20, "paws")
  end
  bones:curve({ 9, 2, 16, 2, 15, 9 })
  local thick = 1 + 2 * genes.beak
  for rise = -thick, thick, 0.5 do
    bones:line(20, 11 + rise, 33 - 6 * genes.beak, 10, true)
  end
  bones:disc(17, 12, 4, 3.5)
  bones:disc(18, 12, 1.5, 1.5, true)
end

---@param genes Genes
---@param bones Bones
function skeletons.crawler(genes, bones)
  local half, plate = 13 + 0.1 * genes.strength, genes.shell < 55 and 1 or 1.6
  for x = math.floor(-half), half - 5, 5 do
    local wide = 9 * math.sqrt(1 - ((x - 2) / (half + 4)) ^ 2)
    for side = -1, 1, 2 do
      local reach = wide + 4 + genes.speed / 15
      bones:curve({ x - 5, side * wide, x - 3, side * reach, x - 10, side * reach }, true)
    end
    bones:disc(x - 5, 0, plate, wide)
    bones:line(x - 3, 0, x - 1, 0)
  end
  local x, length = half - 2, 3 + 22 * genes.feelers
  for side = -1, 1, 2 do
    bones:curve(
      { x + 3, side * 3, x + 3 + length, side * 5, x + 0.9 * length, side * (4 + 0.7 * length) },
      true
    )
    bones:curve({
      x + 3,
      side * 2,
      x + 7 + genes.strength / 30,
      side * 5,
      x + 7 + genes.strength / 20,
      side,
    })
  end
  bones:disc(x, 0, 4.5, 6)
  for side = -1, genes.eyes >= 0.25 and 1 or -2, 2 do
    bones:disc(x + 1, side * 3, 0.4 + 1.7 * genes.eyes, 0.4 + 1.7 * genes.eyes, true)
  end
end

return skeletons
