-- Figures, judged by their pixels.

local maps = require "maps"
local support = require "support"
local case, run, equal = support.case, support.run, support.equal

local PORTRAITS = support.root .. "/tests/packs/portraits"

-- Gives the screenshot's rows of pixels, and what was printed.
local function shoot(words, size)
  for _, word in ipairs({ "--headless", "--size", size, "--screenshot", "shot.png" }) do
    words[#words + 1] = word
  end
  local out = run(0, words)
  local width, height, bytes = maps.pixels("shot.png")
  local rows = {}
  for y = 1, height do
    rows[y] = bytes:sub((y - 1) * width * 4 + 1, y * width * 4)
  end
  return rows, out
end

local RED, GREEN, BLUE = "\255\0\0\255", "\0\255\0\255", "\0\0\255\255"

-- The left, top, width and height of all that has the colour.
local function find(rows, color)
  local left, top, right, bottom = math.huge, nil, 0, 0
  for y, row in ipairs(rows) do
    for at in row:gmatch("()" .. color) do
      if at % 4 == 1 then
        left, right, top, bottom = math.min(left, at // 4), math.max(right, at // 4), top or y, y
      end
    end
  end
  return top and table.concat({ left, top - 1, right - left + 1, bottom - top + 1 }, " ")
end

-- The camera puts the foot of an entity at 0, 0 on the screen at 248, 135.
local function stage(script, gravity)
  support.files({
    ["toy/pack.lua"] = 'return { name = "toy" }',
    ["toy/scripts/toy.lua"] = ('game "toy" { gravity = %d }'):format(gravity or 0) .. [[
      assemblage "thing" {}
      command "go" { run = function()
        world.spawn("thing", 0, 0, { camera = {} })
        local function put(components) return world.spawn("thing", 0, 0, components) end
    ]] .. script .. "\nend }",
  })
  maps.image("toy/assets/strip.png", 12, 4, function(x)
    return ({ RED, GREEN, BLUE })[x // 4 + 1]:byte(1, 4)
  end)
  return function(ticks)
    return (shoot({ "play", "toy", "--exec", "go", "--ticks", ticks }, "480x270"))
  end
end

case("parts stand on the foot, mirror with facing, and are drawn by layer", function()
  local rows = stage([[
    put { figure = { layer = 2, parts = { { w = 4, h = 2, x = 10, y = 3, color = "#f00" } } } }
    put { figure = { parts = { { w = 4, h = 2, x = 10, color = "#0f0" } } },
          facing = { direction = "left" } }
    put { figure = { color = "#00f", parts = { { w = 8, h = 2, x = 10, y = 3 } } } }
    put { figure = { visible = false, layer = 9, parts = { { w = 99, h = 99 } } } }
  ]])(0)
  equal(find(rows, RED), "258 130 4 2")
  equal(find(rows, GREEN), "234 133 4 2")
  equal(find(rows, BLUE), "262 130 4 2")
end)

case("a part shows while its foot is out of view", function()
  local rows = stage([[
    put { figure = { parts = { { w = 2, h = 2, y = 320, color = "#f00" } } } }.position.y = -20
  ]])(1)
  equal(find(rows, RED), "248 133 2 2")
end)

case("new parts replace those that have been drawn", function()
  stage("")
  support.write(
    "toy/tests/toy.lua",
    [[scenario "swap" { run = function(t)
      local e = world.spawn("thing", 0, 0, { camera = {}, figure = {} })
      for _, color in ipairs { "f00", "0f0" } do
        e.figure.parts = { { color = "#" .. color } }
        t:screenshot(color)
      end
      t:equal(#e.figure.parts, 1)
    end }]]
  )
  run(0, { "test", "toy" })
  local _, _, first = maps.pixels("loam-output/f00.png")
  local _, _, second = maps.pixels("loam-output/0f0.png")
  assert(find({ first }, RED) and find({ second }, GREEN) and not find({ second }, RED))
end)

case("frames follow the distance walked", function()
  local play = stage([[
    local walk = { frames = 3, stride = 3 }
    put { velocity = { x = 6 },
          figure = { parts = { { image = "strip.png", w = 4, poses = { walk = walk } } } } }
  ]])
  equal(find(play(10), GREEN), "264 131 4 4")
  equal(find(play(20), BLUE), "280 131 4 4")
  equal(find(play(30), RED), "296 131 4 4")
end)

case("a part that lacks the figure's pose takes that of its movement", function()
  local script = [[
    put { body = {}, figure = { pose = "bite", parts = {
      { w = 1, h = 1, color = "#f00", poses = { jump = { y = 10 }, bite = { y = 20 } } },
      { w = 1, h = 1, color = "#0f0", poses = { jump = { y = 10 }, walk = { y = 30 } } },
      { w = 1, h = 1, color = "#00f", sway_x = 5, phase = 0.25 },
    } } }
  ]]
  local rows = stage(script, 40)(1)
  equal(find(rows, RED), "248 114 1 1")
  equal(find(rows, GREEN), "248 124 1 1")
  equal(find(rows, BLUE), "253 134 1 1")
end)

case("with no gravity a body walks whichever way it moves, and never jumps", function()
  for velocity, pose in pairs({ ["x = 3"] = GREEN, ["y = 3"] = GREEN, ["x = 0"] = BLUE }) do
    local rows = stage([[
      local poses = { jump = { color = "#f00" }, walk = { color = "#0f0" } }
      put { body = {}, figure = { parts = { { color = "#00f", poses = poses } } },
            velocity = { ]] .. velocity .. " } }")(2)
    assert(find(rows, pose), velocity)
  end
end)

case("a part outside its image is magenta in the world, and an error in a panel", function()
  local parts = '{ { image = "strip.png", w = 4, frames = 4 } }'
  local rows = stage("put { figure = { parts = " .. parts .. " } }")(0)
  equal(find(rows, "\255\0\255\255"), "248 119 16 16")
  support.write(
    "toy/scripts/hud.lua",
    'hud "h" { draw = function() draw.figure(0, 0, ' .. parts .. ") end }"
  )
  support.refused(
    { "play", "toy", "--headless", "--ticks", 0, "--screenshot", "shot.png" },
    'hud.lua:1: parts[1]: its frames reach outside the image "toy:strip.png", which is 12 by 4'
  )
end)

case("a portrait is centred in its box, at a scale that keeps its pixels even", function()
  local play = stage("")
  support.write(
    "toy/scripts/hud.lua",
    [[hud "h" { draw = function()
      local box = { w = 40, h = 40, scale = 9 }
      draw.figure(0, 0, { { w = 12, h = 4, x = 50, color = "#f00" } }, box)
      draw.figure(100, 0, { { w = 20, h = 60, color = "#0f0" } }, box)
      draw.figure(200, 9, { { image = "strip.png", frames = 3, rate = 1 } }, { time = 0.7 })
    end }]]
  )
  local rows = play(0)
  equal(find(rows, RED), "2 14 36 12")
  equal(find(rows, GREEN), "115 5 10 30")
  equal(find(rows, BLUE), "200 5 4 4")
end)

-- Draws what `list` adds, a picture to a cell, and checks that those of one name all differ.
local function all_differ(w, h, count, list)
  local columns = 950 // w
  support.files({
    ["mod/pack.lua"] = 'return { depends = { "survival", "portraits" } }',
    ["mod/scripts/cells.lua"] = ([[
      local specimens = require "portraits:specimens"
      local tree, animal = require("survival:tree_shape"), require("survival:animal_shape")
      screen "cells" { draw = function()
        local w, h, columns, at = %d, %d, %d, 0
        draw.rect(0, 0, 9999, 9999, "#fff")
        local function add(name, parts, style)
          draw.figure(at %% columns * w + w // 2, (at // columns + 1) * h - 4, parts, style)
          print(("cell %%d %%s"):format(at, name))
          at = at + 1
        end
        %s
      end }]]):format(w, h, columns, list),
  })
  local rows, out = shoot(
    { "play", "survival", "--mod", PORTRAITS, "--mod", "mod", "--ticks=0", "--exec=sheet cells" },
    ("950x%d"):format((count // columns + 1) * h)
  )
  local seen, last = {}, -1
  for at, name in out:gmatch("cell (%d+) ([^\n]+)") do
    local lines, left = { name }, at % columns * w * 4
    for y = 1, h do
      lines[y + 1] = rows[at // columns * h + y]:sub(left + 1, left + w * 4)
    end
    local picture = table.concat(lines)
    assert((seen[picture] or at) == at, "two pictures are the same: " .. name)
    seen[picture], last = at, tonumber(at)
  end
  equal(last + 1, count)
end

case("each gene and each state changes a tree's picture", function()
  local list = [[
    for kind = 1, 3 do
      local function genes()
        local middle = {}
        for name, range in pairs(specimens.TREE) do middle[name] = (range[1] + range[2]) / 2 end
        middle.leaf_type, middle.trunk_curve, middle.trunk_height = kind, 1, 1.5
        return middle
      end
      for name, range in pairs(specimens.TREE) do
        for step = 0, 2 do
          local changed = genes()
          changed[name] = range[1] + (range[2] - range[1]) * step / 2
          if range.whole then changed[name] = step + 1 end
          add(name .. " of leaf type " .. kind, (tree.shape(changed)))
        end
      end
      for _, state in ipairs {
        {}, { growth = 0 }, { fruit = 1 }, { fruit = 2 }, { snowy = true }, { variant = 1 },
      } do
        add("states of leaf type " .. kind, (tree.shape(genes(), state)))
      end
    end]]
  all_differ(158, 250, 108, list)
end)

case("each gene, state and step changes an animal's picture", function()
  local list = [[
    for bulk = 1, 3 do
      for build = 1, 3 do
        local of = (" of bulk %d and build %d"):format(bulk, build)
        local function parts(name, value, state)
          local genes = specimens.genes(specimens.ANIMAL, bulk * 3 + build)
          genes.build = build
          genes[name or "build"] = value or build
          state = state or {}
          state.bulk = bulk
          return (animal.shape(genes, state))
        end
        for name, range in pairs(specimens.ANIMAL) do
          for value = 1, range[2] do add(name .. of, parts(name, value)) end
        end
        for race = 1, 15 do add("states" .. of, parts(nil, nil, { race = race })) end
        add("states" .. of, parts(nil, nil, { hostile = true }))
        add("states" .. of, parts(nil, nil, { tame = true }))
        for _, state in ipairs { "predator", "saddled", "packed" } do
          add("states" .. of, parts(nil, nil, { [state] = true }))
        end
        for _, gene in ipairs { "speed", "cold_resistance" } do
          for value = 0, 100, 50 do add(gene .. of, parts(gene, value)) end
        end
        for step = 0, 3 do
          add("steps" .. of, parts(), { pose = "walk", travelled = step * (bulk + 1) / 8 + 0.01 })
        end
      end
    end]]
  all_differ(63, 54, 531, list)
end)

case("each pose changes an animal's picture, whatever its bulk, build and limbs", function()
  local list = [[
    for seed = 0, 35 do
      local genes = specimens.genes(specimens.ANIMAL, seed + 1)
      genes.build, genes.arms, genes.speed = seed % 3 + 1, seed // 3 % 4 + 1, seed * 37 % 101
      local parts, name = animal.shape(genes, { bulk = seed // 12 + 1 }), "poses of " .. seed
      add(name, parts, { time = 0.15 })
      for _, pose in ipairs(specimens.POSES) do add(name, parts, { pose = pose, time = 0.15 }) end
    end]]
  all_differ(63, 54, 612, list)
end)

support.main()
