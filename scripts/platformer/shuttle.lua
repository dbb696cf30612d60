-- Moving platforms, which glide back and forth between two points.

---@param turns number
---@return number share of the way out
local function progress(turns)
  return (1 - math.cos(2 * math.pi * turns)) / 2
end

component "shuttle" {
  doc = "Glides from where it starts to a far point and back, slowing at each end.",
  fields = {
    dx = { type = "number", default = 4, unit = "tiles", doc = "To the far point, rightward." },
    dy = { type = "number", unit = "tiles", doc = "To the far point, upward." },
    period = { type = "number", default = 4, min = 0.1, unit = "s", doc = "Out and back." },
    time = { type = "number", unit = "s", doc = "How far into the period it is." },
  },
  on_add = function(e)
    local out = progress(e.shuttle.time / e.shuttle.period)
    e.position.x, e.position.y =
      e.position.x + e.shuttle.dx * out, e.position.y + e.shuttle.dy * out
  end,
}

-- This sets the velocity, not the position, so that physics carries the platform's riders.
processor "shuttle" {
  query = { "shuttle", "velocity" },
  each = function(e, dt)
    local shuttle = e.shuttle
    local time, period = shuttle.time, shuttle.period
    local pace = (progress((time + dt) / period) - progress(time / period)) / dt
    e.velocity.x, e.velocity.y = shuttle.dx * pace, shuttle.dy * pace
    shuttle.time = (time + dt) % period
  end,
}
