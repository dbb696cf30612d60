-- A tween is started on each of many entities, and plays to its end.

local workload = {}

function workload.define()
  assemblage "mote" { sprite = {} }
end

---@param size integer
function workload.prepare(size)
  for i = 1, size do
    world.spawn("mote", i, 0)
  end
end

---@param _ integer
---@param tick integer
function workload.act(_, tick)
  for _, e in ipairs(tick == 1 and world.find("mote") or {}) do
    world.tween(e, { ["position.y"] = 6, ["sprite.color"] = "#ff000000" }, { ease = "quad_out" })
  end
end

function workload.check()
  for _, e in ipairs(world.find("mote")) do
    assert(e.position.y == 6 and not e.tween, "a tween has not ended")
  end
end

return workload
