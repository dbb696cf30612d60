local arena = require "arena"

-- Two motes that share a cell of half a tile overlap, and others that do are in cells that touch.
local function count_overlaps()
  local cells, overlaps = {}, 0
  for _, mote in ipairs(world.find("mote")) do
    local x, y = mote.position.x, mote.position.y
    local cell = math.floor(2 * y) * 2000 + math.floor(2 * x)
    for near = 0, 8 do
      local other = cells[cell + (near // 3 - 1) * 2000 + near % 3 - 1]
      if other and math.abs(other[1] - x) < 0.499 and math.abs(other[2] - y) < 0.499 then
        overlaps = overlaps + 1
      end
    end
    cells[cell] = { x, y }
  end
  return overlaps
end

scenario "a key adds 10,000 motes among the others, none in another, and a key clears them" {
  run = function(t)
    t:equal(world.count("mote"), 10000)
    t:step(10)
    arena.add(20, 0)
    t:equal(count_overlaps(), 0)
    t:press("add")
    t:equal(world.count("mote"), 30000)
    t:equal(count_overlaps(), 0)
    t:press("clear")
    t:equal(world.count("mote"), 0)
  end,
}

scenario "motes bounce off each other and off the sides" {
  run = function(t)
    t:press("clear")
    local left = world.spawn("mote", -1, 0, { heading = { x = 2 } })
    local right = world.spawn("mote", 1, 0, { heading = { x = -2 } })
    local stray = world.spawn("mote", 239.5, 0, { heading = { x = 2 } })
    t:wait(1)
    t:equal({ left.heading.x, right.heading.x, stray.heading.x }, { -2, 2, -2 })
  end,
}

scenario "the view pans, and zooms within its limits" {
  run = function(t)
    t:press("clear")
    local eye = world.find("eye")[1]
    for _ = 1, 3 do
      t:press("zoom_out")
      t:step(1)
    end
    t:equal(eye.camera.zoom, 0.125)
    t:hold("right", 2)
    t:equal(eye.position.x, 240)
  end,
}

scenario "a press adds one batch, however many cameras there are" {
  run = function(t)
    world.spawn("eye", 5, 5)
    t:press("add")
    t:equal(world.count("mote"), 20000)
  end,
}
