-- Between near and far, in generated land.

local lab = require "lab"

local KEPT = "id species genes race relations age health energy fruit hostile tame eager life "
  .. "laws parent mate generation home_x home_y"

local function describe_all()
  local all = {}
  for _, e in ipairs(world.query("organism")) do
    local fields = {}
    for name in KEPT:gmatch("%S+") do
      fields[name] = e.organism[name]
    end
    all[fields.id] = fields
  end
  return all
end

local function land(name, run)
  scenario(name) {
    terrain = "land",
    seed = 1,
    run = function(t)
      run(t, function(x)
        t:command("teleport " .. x)
        t:step(2)
      end)
    end,
  }
end

for place, x in pairs({ ["out of sight"] = 600, ["in another ecosystem"] = 30000 }) do
  land("nothing is lost while the player is " .. place .. ", nor in a save", function(t, go)
    lab.leap(t, 10)
    world.pause(true)
    for i, e in ipairs(world.query("organism")) do
      e.organism =
        { health = 1 + i % 7, tame = i % 2 == 0, eager = i % 3 == 0, hostile = i % 5 == 0 }
      e.organism = e.errand and { energy = i / 7 } or { fruit = i / 50 }
    end
    t:step()
    local before, body = describe_all(), world.find("animal")[1]
    t:reload()
    t:equal(describe_all(), before)
    go(x)
    t:ok(not world.alive(body))
    t:reload()
    go(0)
    local after, back = describe_all(), {}
    for id, was in pairs(before) do
      t:equal(after[id], was)
      back[was.species] = true
    end
    t:ok(back.animal and back.tree and back.bush)
  end)

  land("a pen holds, and keeps the wild out, while the player is " .. place, function(t, go)
    local floor = world.skyline(20)
    lab.fill(14, floor - 8, 28, floor + 7, "slab")
    lab.fill(15, floor, 27, floor + 30, nil)
    for _, e in ipairs(world.query("organism")) do
      if math.abs(lab.x(e) - 21) < 9 then
        world.destroy(e)
      end
    end
    local e = lab.animal(20, { tame = true })
    local wolf = { [1] = "enemy" }
    for i = 1, 6 do
      lab.animal(29 + i, { race = 2, relations = wolf })
    end
    t:step(2)
    local id = e.organism.id
    for _ = 1, 6 do
      lab.feed_all()
      lab.find(id).position.y = floor + 1.5 -- in mid-jump
      go(x)
      lab.hurry(t, 10)
      t:reload()
      go(0)
      t:ok(lab.find(id), "it is alive")
      for _, other in ipairs(world.find("animal")) do
        local inside = math.abs(lab.x(other) - 21.5) < 6.5
          and math.abs(other.position.y - floor) < 4
        t:equal(inside, other.organism.tame)
      end
    end
  end)
end

-- Seeds are sown by the profile alone, so where they land shows what it holds.
for place, x in pairs({ near = 0, far = 900 }) do
  land("the ecosystem learns of digging and building done " .. place, function(t, go)
    go(x)
    for column = -100, 99 do
      local top = world.skyline(column)
      lab.fill(column, top, column, 150, "slab")
      world.set_tile(column, math.max(top, 151), column < 0 and "slab" or "dirt")
      lab.fill(column, math.max(top, 151) + 1, column, 200, nil)
    end
    go(0)
    go(900)
    lab.leap(t, 40)
    go(0)
    local on_slab, on_dirt = 0, 0
    for _, e in ipairs(world.query("fruiting")) do
      local at = e.position
      on_slab = on_slab + (at.x >= -100 and at.x < 0 and 1 or 0)
      on_dirt = on_dirt + (at.x >= 0 and at.x < 100 and at.y > 151 and 1 or 0)
    end
    t:ok(on_slab == 0 and on_dirt > 0, ("%d on slab and %d on dirt"):format(on_slab, on_dirt))
  end)
end

land("a tree falls when its ground is dug away, and leaves its wood", function(t)
  local tree
  for _, e in ipairs(world.find("tree")) do
    tree = e.organism.age > e.organism.laws.maturity and e or tree
  end
  world.set_tile(tree.organism.home_x, tree.organism.home_y - 1, nil)
  t:step(2)
  t:ok(not world.alive(tree))
  t:wait_until(function()
    return #world.query("pickup") > 0
  end, 5)
end)

land("however hungry the animals are, they leave the player a fruit on each bush", function(t)
  local grown, bearing = 0, 0
  for _, e in ipairs(world.find("bush")) do
    grown = grown + (e.organism.age > 3 and 1 or 0)
    bearing = bearing + (e.organism.age > 3 and e.organism.fruit >= 1 and 1 or 0)
  end
  t:ok(grown > 3 and life.census("animal", 0).population > 30)
  t:equal(bearing, grown)
end)
