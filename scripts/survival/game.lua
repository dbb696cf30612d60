local falling = require "falling"
local weather = require "weather"

---The nearest place to the right that is dry, and has no tree on it.
---@param x integer
---@return integer
local function dry_land(x)
  for column = x, x + 200 do
    local y = world.surface(column)
    if not world.liquid(column, y) and not world.tile(column, y) then
      return column
    end
  end
  return x
end

---@param e Entity
---@param x number
---@param y number
local function move(e, x, y)
  e.position, e.velocity = { x = x, y = y }, { x = 0, y = 0 }
  for _, view in ipairs(world.query("camera", "position")) do
    view.position, view.camera.settled = { x = x, y = y }, false
  end
  world.root.scenery = { backdrop = false, fade = 0 }
  weather.update()
end

game "survival" {
  title = "Wildmark",
  world = "land",
  title_screen = "title",
  gravity = 45,
  root = {
    run = {},
    clock = {},
    weather = {},
    air = {},
    precipitation = {},
    scenery = {},
    metrics = {},
    sky = { sun = "sun.png", moon = "moon.png" },
    lighting = { darkness = "#040308", back = "#aaa6b8" },
  },
  on_collapse = falling.start,
  on_start = function()
    local player = world.find("player")[1]
    if not player and world.biome(0) then
      local x = dry_land(0)
      player = world.spawn("player", x + 0.15, world.surface(x))
    end
    if player then
      world.spawn("view", player.position.x, player.position.y, { camera = { follow = player } })
    end
    weather.update()
  end,
}

processor "wake_up" {
  doc = "A player with no health left comes to on the nearest dry land.",
  query = { "health", "controller", "position" },
  each = function(e)
    if e.health.value == 0 and world.biome(e.position.x) then
      local x = dry_land(math.floor(e.position.x))
      e.health = { value = e.health.most / 2, since = 0, cause = "You come to in the open air" }
      move(e, x + 0.15, world.skyline(x))
    end
  end,
}

command "teleport" {
  doc = "teleport X [Y]: moves the player there, or to the surface.",
  run = function(x, y)
    assert(type(x) == "number" and type(y or 0) == "number", "write teleport X [Y]")
    for _, e in ipairs(world.query("controller", "position")) do
      move(e, x + (x % 1 == 0 and 0.15 or 0), y or world.skyline(x))
    end
  end,
}
