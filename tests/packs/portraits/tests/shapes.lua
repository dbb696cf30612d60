local animal_shape = require "survival:animal_shape"
local specimens = require "specimens"
local tree_shape = require "survival:tree_shape"

local function case(name, run)
  scenario(name)({ map = "....", run = run })
end

case("a figure keeps its parts through a save", function(t)
  local parts = animal_shape.shape(specimens.genes(specimens.ANIMAL, 1))
  local e = world.spawn("specimen", 0, 0, { figure = { parts = parts } })
  t:reload()
  t:equal(e.figure.parts, parts)
end)

case("wrong parts are refused however they are set", function(t)
  local e = world.spawn("specimen", 0, 0)
  t:fails(function()
    e.figure.parts = { {}, { colour = "#fff" } }
  end, 'figure.parts[2].colour: unknown field; did you mean "color"?')
  t:fails(function()
    e.figure = { parts = { { image = "nothing.png" } } }
  end, 'figure.parts[1].image: there is no image "nothing.png"')
  t:fails(function()
    world.spawn(
      "specimen",
      0,
      0,
      { figure = { parts = { { poses = { walk = { frames = 0 } } } } } }
    )
  end, "parts[1].poses.walk.frames: expected at least 1")
  t:fails(function()
    e.figure.parts = { x = 1 }
  end, "expected a list")
  t:equal(#e.figure.parts, 0)
end)

case("a tree grows from a sapling to between 4 and 16 tiles", function(t)
  local e = world.spawn("specimen", 0, 0)
  for seed = 1, 60 do
    local genes, before, top = specimens.genes(specimens.TREE, seed), 0, 0
    genes.trunk_height = ({ 1, 3 })[seed % 5] or genes.trunk_height
    for _, growth in ipairs({ 0, 0.3, 0.6, 1 }) do
      local parts, _, h = tree_shape.shape(genes, { growth = growth, variant = seed, fruit = 99 })
      e.figure.parts = parts
      t:ok(h >= before and (growth > 0 or h == 1))
      before = h
      for _, part in ipairs(parts) do
        top = math.max(top, (part.y + part.h) / 16)
      end
    end
    t:near(top, 10, 6, "seed " .. seed)
  end
end)

case("an animal's box depends on its bulk and build alone", function(t)
  local BOXES = {
    "0.8x0.8 0.8x0.8 0.8x0.8",
    "0.9x1.6 1.4x0.95 1.4x0.95",
    "1.4x1.9 1.9x1.4 1.9x0.95",
  }
  for seed = 1, 15 do
    local genes, bulk, boxes = specimens.genes(specimens.ANIMAL, seed), seed % 3 + 1, {}
    for build = 1, 3 do
      genes.build = build
      local _, w, h = animal_shape.shape(genes, { bulk = bulk, race = seed })
      boxes[build] = w .. "x" .. h
    end
    t:equal(table.concat(boxes, " "), BOXES[bulk])
  end
end)

case("an animal has every pose, and stays cheap to validate", function(t)
  local e = world.spawn("specimen", 0, 0)
  for seed = 0, 107 do
    local genes, laden = specimens.genes(specimens.ANIMAL, seed + 1), seed % 5 == 0
    genes.build, genes.arms, genes.segments = seed % 3 + 1, seed // 3 % 4 + 1, seed // 12 % 3 + 1
    genes.speed, genes.cold_resistance = seed * 10 % 110, seed * 30 % 110
    local state = { bulk = seed // 36 + 1, predator = seed % 7 == 0 }
    state.tame, state.saddled, state.packed = laden, laden, laden
    local parts, found = animal_shape.shape(genes, state), {}
    e.figure.parts = parts
    for _, part in ipairs(parts) do
      for pose in pairs(part.poses) do
        found[pose] = true
      end
    end
    for _, pose in ipairs(specimens.POSES) do
      t:ok(found[pose], pose .. " of seed " .. seed)
    end
    t:ok(#parts <= 28, #parts .. " parts")
  end
end)

case("every build can have each of the four limbs", function(t)
  local LIMBS = { "paws claws wings fins", "paws fins wings claws", "paws fins wings claws" }
  for build = 1, 3 do
    local limbs = {}
    for arms = 1, 4 do
      limbs[arms] = animal_shape.limbs({ build = build, arms = arms })
    end
    t:equal(table.concat(limbs, " "), LIMBS[build])
  end
end)

case("a shorn animal looks as one with no fur does", function(t)
  local genes = specimens.genes(specimens.ANIMAL, 1)
  local bare = animal_shape.shape(genes)
  genes.cold_resistance = 90
  t:equal((animal_shape.shape(genes, { shorn = true })), bare)
  t:equal(#animal_shape.shape(genes), #bare + 1)
end)

case("each leaf type has a tile", function(t)
  for leaf_type = 1, 3 do
    t:ok(defs.tile[tree_shape.leaves[leaf_type]])
  end
end)
