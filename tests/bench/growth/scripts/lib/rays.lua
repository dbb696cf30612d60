-- Each of a crowd of watchers, among pillars, casts a ray at its neighbours each tick.

local workload = {}

local ROWS, REACH = 50, 12

function workload.define()
  tile "pillar" { solid = true }
  component "watcher" { fields = { hits = 0 } }
  assemblage "watcher" { size = { w = 0.5, h = 0.5 }, watcher = {} }
  processor "look" {
    query = { "watcher", "position" },
    each = function(e)
      local x, y, angle = e.position.x + 0.25, e.position.y + 0.25, math.random() * 2 * math.pi
      if world.ray(x, y, x + REACH * math.cos(angle), y + REACH * math.sin(angle), "watcher") then
        e.watcher.hits = e.watcher.hits + 1
      end
    end,
  }
end

---@param size integer
function workload.prepare(size)
  for i = 0, size - 1 do
    local x, y = i // ROWS * 4, i % ROWS * 4
    world.spawn("watcher", x + math.random(), y + math.random())
    world.set_tile(x + 2, y + 2, "pillar")
  end
end

---@param size integer
function workload.check(size)
  local hits = 0
  for _, e in ipairs(world.find("watcher")) do
    hits = hits + e.watcher.hits
  end
  assert(hits > 4 * size and hits < 9.5 * size, "too many or too few rays hit")
end

return workload
