local LEGEND = {
  ["#"] = { tile = "wall" },
  ["-"] = { tile = "ledge" },
  ["/"] = { tile = "ramp" },
  g = { tile = "grass" },
  d = { spawn = "dummy" },
}

scenario "a ray gives the face of the first solid tile" {
  legend = LEGEND,
  map = "#.g..##",
  run = function(t)
    t:equal(world.ray(1.5, 0.5, 9, 0.5), {
      x = 5, y = 0.5, normal_x = -1, normal_y = 0, distance = 3.5,
      tile = "wall", tile_x = 5, tile_y = 0,
    })
    t:equal(world.ray(4, 0.5, -3, 0.5).x, 1)
    t:equal(world.ray(4, 0.5, -3, 0.5).normal_x, 1)
    t:equal(world.ray(1.5, 0.5, 4.9, 0.5), nil)
    t:equal(world.ray(2, 0.5, 2, 0.5), nil)
    t:equal(world.ray(-1e12, 0.5, 1e12, 0.5).tile_x, 0, "from far outside the map")
  end,
}

scenario "a ray from a surface hits it only by going into it" {
  legend = LEGEND,
  map = "###\n...\n###",
  run = function(t)
    local floor = world.ray(1.5, 1, 1.5, 0)
    t:equal({ floor.distance, floor.normal_y }, { 0, 1 })
    t:equal(world.ray(1.5, 1, 1.5, 1.9), nil)
    t:equal(world.ray(1.5, 2, 1.5, 1.1), nil)
    t:equal(world.ray(0, 1, 3, 1), nil, "along the floor")
    local inside = world.ray(1.5, 0.5, 1.5, 3)
    t:equal({ inside.y, inside.normal_x, inside.normal_y }, { 0.5, 0, 0 })
  end,
}

scenario "no ray passes between two tiles that meet at a corner" {
  legend = LEGEND,
  map = "#...\n.#.#",
  run = function(t)
    t:equal(world.ray(0.5, 0.5, 1.5, 1.5).x, 1)
    t:equal(world.ray(1.5, 1.5, 0.5, 0.5).y, 1)
    t:equal(world.ray(2.5, 0.5, 3.5, 1.5), nil, "it only grazes one")
  end,
}

scenario "a one-way tile stops a ray from above, and a slope stops it at its surface" {
  legend = LEGEND,
  map = "....\n-./.\n....",
  run = function(t)
    t:equal(world.ray(0.5, 2.9, 0.5, 0).y, 2)
    t:equal(world.ray(0.5, 0, 0.5, 2.9), nil)
    t:equal(world.ray(-1, 1.5, 1.5, 1.5), nil)
    local hit = world.ray(2.25, 2.9, 2.25, 0)
    t:near(hit.y, 1.25, 1e-9)
    t:near(hit.normal_x, -math.sqrt(0.5), 1e-9)
    t:near(hit.normal_y, math.sqrt(0.5), 1e-9)
    t:near(world.ray(1.5, 1.75, 4, 1.75).x, 2.75, 1e-9)
    t:equal(world.ray(4, 1.5, 0, 1.5).normal_x, 1, "its upright side")
  end,
}

scenario "entities count only if they have all the components named" {
  legend = LEGEND,
  map = "d.d.d.#d",
  run = function(t)
    local dummies = world.find("dummy")
    dummies[3].shield = {}
    t:equal(world.ray(0.5, 0.5, 9, 0.5).tile, "wall")
    local hit = world.ray(0.5, 0.5, 9, 0.5, "target")
    t:equal({ hit.entity, hit.x, hit.normal_x }, { dummies[2], 2, -1 }, "not the one that casts it")
    t:equal(hit.tile, nil)
    t:equal(world.ray(0.5, 0.5, 9, 0.5, "target", "shield").entity, dummies[3])
    t:equal(world.ray(5.5, 0.5, 9, 0.5, "target").tile, "wall")
    t:fails(function() world.ray(0, 0, 1, 1, "targit") end, 'did you mean "target"')
  end,
}

scenario "the nearest entity may have to be within reach, and in sight" {
  legend = LEGEND,
  map = "d#d..d",
  run = function(t)
    local hidden, e, far = table.unpack(world.find("dummy"))
    t:equal(world.nearest(e, "target"), hidden)
    t:equal(world.nearest(e, "target", { in_sight = true }), far)
    t:equal(world.nearest(e, "target", { in_sight = true, within = 3 }), far)
    t:equal(world.nearest(e, "target", { in_sight = true, within = 2.9 }), nil)
    world.set_tile(1, 0, "pond")
    t:equal(world.nearest(e, "target", { in_sight = true }), hidden)
    t:equal(world.ray(2.5, 0.5, 0.5, 0.5).tile, "pond")
    far.position.y, far.size.h = 3, 3
    t:equal({ world.center(far) }, { 5.5, 4.5 })
    t:equal({ world.toward(e, far) }, { 0.6, 0.8, 5 })
    t:equal({ world.toward(e, e) }, { 0, 0, 0 })
  end,
}

-- The fraction at which a segment enters a box, by the slab method.
local function enters(x0, y0, x1, y1, box)
  local first, last = -math.huge, math.huge
  for _, axis in ipairs({ { x0, x1, box.x, box.w }, { y0, y1, box.y, box.h } }) do
    local from, to, low, side = table.unpack(axis)
    local a, b = (low - from) / (to - from), (low + side - from) / (to - from)
    first, last = math.max(first, math.min(a, b)), math.min(last, math.max(a, b))
  end
  return first < last and first >= 0 and first <= 1 and first or nil
end

scenario "random rays hit what a test of every box finds" {
  map = (("."):rep(40) .. "\n"):rep(40),
  run = function(t)
    local boxes, hits = {}, { tile = 0, entity = 0 }
    for _ = 1, 60 do
      local x, y = math.random(0, 39), math.random(0, 39)
      world.set_tile(x, y, "wall")
      boxes[#boxes + 1] = { x = x, y = y, w = 1, h = 1 }
    end
    for _ = 1, 200 do
      local box = { x = math.random() * 40, y = math.random() * 40, w = 0.3, h = math.random() }
      box.entity = world.spawn("dummy", box.x, box.y, { size = { w = box.w, h = box.h } })
      boxes[#boxes + 1] = box
    end
    local function cast()
      for _ = 1, 300 do
        local x0, y0 = math.random() * 50 - 5, math.random() * 50 - 5
        local x1, y1 = math.random() * 50 - 5, math.random() * 50 - 5
        local nearest, least = nil, math.huge
        for _, box in ipairs(world.tile(x0, y0) and {} or boxes) do
          local fraction = enters(x0, y0, x1, y1, box)
          if fraction and fraction < least then
            nearest, least = box, fraction
          end
        end
        local hit = world.ray(x0, y0, x1, y1, "target")
        if nearest then
          t:equal(hit.entity, nearest.entity)
          t:near(hit.x, x0 + (x1 - x0) * least, 1e-9)
          t:near(hit.y, y0 + (y1 - y0) * least, 1e-9)
          hits[hit.tile and "tile" or "entity"] = hits[hit.tile and "tile" or "entity"] + 1
        else
          t:equal(hit and hit.distance, world.tile(x0, y0) and 0)
        end
      end
    end
    require("hook").each_tick = cast -- within a tick, as only there does the search build a grid
    t:step()
    require("hook").each_tick = nil
    t:ok(hits.tile > 30 and hits.entity > 30)
  end,
}
