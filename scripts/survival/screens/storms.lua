-- The snow that a blizzard drives across the view, and the dust of a drought. They are for show.

local herds = require "herds"

---A storm is not seen from this many tiles under the ground.
local DEEP = 12

---`haze` is the opacity of its veil, of 255. `speed` and `fall` are in screen units a second.
local STORMS = {
  blizzard = { color = "#eef4ff", haze = 105, streaks = 170, length = 11, speed = 430, fall = 90 },
  drought = { color = "#e6bd80", haze = 30, streaks = 36, length = 2, speed = 60, fall = -4 },
}

---@param storm table
---@param strength number from 0 to 1
local function draw_storm(storm, strength)
  local w, h = draw.size()
  local left, bottom = draw.to_screen(0, 0)
  local side, time = draw.to_screen(1, 0) - left, world.tick() / 60
  local gust = 0.85 + 0.15 * math.sin(time * 0.9) * math.sin(time * 0.37)
  draw.rect(0, 0, w, h, ("%s%02x"):format(storm.color, storm.haze * strength * gust // 1))
  local way, color = herds.heading(), storm.color .. "c0"
  for i = 1, storm.streaks * strength // 1 do
    -- Steps of irrational numbers scatter the streaks evenly.
    local pace = 0.6 + i * 0.381966 % 0.8
    local x = (i * i * 0.754877 % 1 * w + way * time * storm.speed * pace + left) % w // 1
    local fallen = time * storm.fall * pace + 5 * math.sin(time * 2 + i)
    local y = (i * 0.569840 % 1 * h + fallen) % h // 1
    if world.skyline((x - left) / side) < (bottom - y) / side then
      local length = math.ceil(storm.length * pace / 2)
      draw.rect(x, y, length, 1, color)
      draw.rect(x + way * length, y + 1, length, 1, color)
    end
  end
end

hud "storms" {
  before = { "advice", "hints", "insects" },
  draw = function()
    local state, view = world.root.weather, world.query("camera", "position")[1]
    if state.blizzard + state.drought == 0 or not view then
      return
    end
    local depth = world.skyline(view.position.x) - view.position.y
    local seen = math.max(0, math.min(1 - depth / DEEP, 1)) * (1 - 0.6 * state.night)
    for name, storm in pairs(STORMS) do
      if state[name] * seen > 0 then
        draw_storm(storm, state[name] * seen)
      end
    end
  end,
}
