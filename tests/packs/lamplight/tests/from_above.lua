local legend = {
  ["#"] = { tile = "wall" },
  w = { tile = "water" },
  f = { tile = "floor" },
  e = { tile = "embers" },
}

local OPEN = ("................\n"):rep(16)

scenario "daylight falls evenly, on floors and inside rooms" {
  legend = legend,
  map = "###\n#.#\n###",
  back = "fff\nfff\nfff",
  run = function(t)
    world.root.lighting.daylight = "#999999"
    t:near(t:light(1.5, 1.5), 0.6, 0.01)
    t:near(t:light(0.5, 0.5), 0.6, 0.01)
  end,
}

scenario "in the open, a lamp's light depends only on the distance" {
  map = OPEN,
  run = function(t)
    for _ = 1, 10 do
      local x, y = 7 + math.random(), 7 + math.random()
      local lamp = world.spawn("lamp", x - 0.5, y - 0.5)
      for _ = 1, 5 do
        local to_x, to_y = (math.random(0, 63) + 0.5) / 4, (math.random(0, 63) + 0.5) / 4
        local share = ((to_x - x) ^ 2 + (to_y - y) ^ 2) / 6 ^ 2
        t:near(t:light(to_x, to_y), math.max(1 - share, 0) ^ 2, 0.01)
      end
      world.destroy(lamp)
    end
  end,
}

scenario "a wall is lit and casts a shadow, and water casts none" {
  legend = legend,
  map = [[
    ..w...#..
    ..w...#..
    ..w...#..
  ]],
  run = function(t)
    world.spawn("lamp", 4, 1)
    t:ok(t:light(6.1, 1.5) > 0.8)
    t:equal(t:light(7.5, 1.5), 0)
    t:ok(t:light(1.5, 1.5) > 0.5)
  end,
}

scenario "no light slips between walls that touch at their corners" {
  legend = legend,
  map = [[
    .#...
    #.#..
    .#...
  ]],
  run = function(t)
    world.spawn("lamp", 1, 1)
    t:ok(t:light(1.9, 1.9) > 0.9)
    t:equal(t:light(2.6, 2.6) + t:light(2.1, 0.9) + t:light(0.4, 2.6), 0)
  end,
}

scenario "a lamp on a wall shines out of it, two lamps mix, and a tile glows" {
  legend = legend,
  map = "..#...........e.",
  run = function(t)
    world.spawn("lamp", 2, 0, { lamp = { color = "#ff0000" } })
    local red = t:light(4.5, 0.5)
    t:ok(red > 0.2)
    world.spawn("lamp", 2, 0, { lamp = { color = "#0000ff" } })
    t:near(t:light(4.5, 0.5), 2 * red, 0.01)
    t:ok(t:light(13.5, 0.5) > 0.5)
  end,
}
