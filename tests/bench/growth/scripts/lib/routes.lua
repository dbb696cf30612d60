-- Each of a crowd of runners finds its way round two walls, and follows it.

local workload = {}

local ROWS, SIDE = 10, 20

function workload.define()
  tile "wall" { solid = true }
  assemblage "runner" { size = { w = 0.8, h = 0.8 }, velocity = {}, body = {}, route = {} }
end

---@param size integer
function workload.prepare(size)
  for i = 0, size - 1 do
    local x, y = i // ROWS * SIDE, i % ROWS * SIDE
    for along = 0, SIDE - 1 do
      world.set_tile(x, y + along, "wall")
      world.set_tile(x + along, y, "wall")
      world.set_tile(x + 7, y + along, along < SIDE - 4 and "wall" or nil)
      world.set_tile(x + 13, y + along, (along == 0 or along > 4) and "wall" or nil)
    end
    local points = { { x = x + SIDE - 2, y = y + SIDE - 2 } }
    world.spawn("runner", x + 2, y + 2, { route = { points = points, speed = 30 } })
  end
end

function workload.check()
  for _, e in ipairs(world.find("runner")) do
    assert(e.route.arrived, "a runner has not arrived")
  end
end

return workload
