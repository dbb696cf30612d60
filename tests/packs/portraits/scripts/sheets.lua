-- The sheets in docs/images. sheets.sh, beside pack.lua, makes them.

local animal_shape = require "survival:animal_shape"
local specimens = require "specimens"
local tree_shape = require "survival:tree_shape"

local function sheet(name, first, columns, rows, parts_of)
  screen(name)({
    draw = function()
      local width, height = draw.size()
      local w, h = width // columns, height // rows
      draw.rect(0, 0, width, height, "#9cd7f2")
      for index = 0, columns * rows - 1 do
        local ground = (index // columns + 1) * h - 6
        draw.figure(index % columns * w + w // 2, ground, (parts_of(first + index)))
      end
      for row = 1, rows do
        draw.rect(0, row * h - 6, width, 6, "#643e3e")
        draw.rect(0, row * h - 6, width, 2, "#429a4b")
      end
    end,
  })
end

local function tree(seed)
  local state = { variant = seed, fruit = seed % 4 == 2 and 6 or 0, snowy = seed % 13 == 7 }
  return tree_shape.shape(specimens.genes(specimens.TREE, seed), state)
end

local function animal(seed)
  local genes = specimens.genes(specimens.ANIMAL, seed)
  genes.build = seed % 3 + 1
  local state = { race = seed * 7 % 16 % 15 + 1, bulk = (seed + seed // 3) % 3 + 1 }
  state.hostile, state.tame = seed % 5 == 3, seed % 10 == 5
  state.predator, state.saddled, state.packed = seed % 10 == 8, seed % 20 == 5, seed % 20 == 15
  genes.speed, genes.cold_resistance = seed * 37 % 101, seed * 29 % 101 * (seed % 2)
  return animal_shape.shape(genes, state)
end

sheet("trees_1", 1, 10, 2, tree)
sheet("trees_2", 21, 10, 2, tree)
sheet("animals", 1, 8, 5, animal)

screen "poses" {
  draw = function()
    local width, height = draw.size()
    local w, h = width // 4, height // 4
    draw.rect(0, 0, width, height, "#9cd7f2")
    for index, pose in ipairs(specimens.POSES) do
      local left, ground = (index - 1) % 4 * w, ((index - 1) // 4 + 1) * h - 6
      draw.rect(left, ground, w, 6, "#643e3e")
      draw.rect(left, ground, w, 2, "#429a4b")
      draw.text(left + 6, ground - h + 10, pose, { color = "#1a1428" })
      for build, head in ipairs({ 3, 1, 4 }) do
        local genes = { build = build, head = head, body = build, segments = 2, legs = 1 }
        genes.arms, genes.crest = (build == 1 or pose == "glide") and 3 or 1, 4 - build
        local parts = animal_shape.shape(genes, { race = 7 - 2 * build })
        draw.figure(left + 42 * build - 18, ground, parts, { pose = pose, time = 0.15 })
      end
    end
  end,
}

command "sheet" {
  run = function(name)
    ui.open(name)
  end,
}

-- A stand of trees with animals under it, on the land about the player.
command "wildlife" {
  run = function(trees, animals)
    local player = world.find("player")[1].position
    local function stand(x, layer, parts, w, h)
      local e = world.spawn("specimen", x - w / 2, world.surface(x))
      e.size, e.figure = { w = w, h = h }, { parts = parts, layer = layer }
    end
    for seed = 1, trees do
      stand(math.floor(player.x - 15 + 30 * (seed * 0.618 % 1)) + 0.5, -10, tree(seed))
    end
    for seed = 1, animals do
      stand(math.floor(player.x - 15 + 30 * seed / animals) + 0.5, 5, animal(seed))
    end
  end,
}

assemblage "specimen" { figure = {}, size = {}, facing = {} }
