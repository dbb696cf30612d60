-- Wildmark's game definition, how a new world starts, and the teleport command.

local calendar = require "calendar"
local falling = require "falling"
local travel = require "travel"
local weather = require "weather"

game "survival" {
  title = "Wildmark",
  app_icon = "campfire.png",
  world = "land",
  title_screen = "title",
  gravity = 45,
  root = {
    run = {},
    clock = {},
    ecology = {
      day = 9 / 24,
      year_length = calendar.YEAR_DAYS,
      year_offset = calendar.YEAR_OFFSET,
    },
    almanac = {},
    saga = {},
    chronicle = {},
    weather = {},
    air = {},
    precipitation = {},
    scenery = {},
    soundtrack = {},
    metrics = {},
    sky = { sun = "sun.png", moon = "moon.png" },
    lighting = { darkness = "#040308", back = "#9492b0" },
  },
  on_collapse = falling.start,
  on_start = function()
    local player = world.find("player")[1]
    if not player and world.biome(0) then
      local x = travel.dry_land(0)
      player = world.spawn("player", x + 0.15, world.surface(x))
    end
    world.root.run.started = world.root.clock.minutes
    if player then
      world.root.run = { x = player.position.x, y = player.position.y }
      local above = player.position.y + defs.assemblage.view.camera.offset_y
      world.spawn("view", player.position.x, above, { camera = { follow = player } })
    end

    -- The title screen shows this before any tick has run.
    local biome = world.biome(0)
    if biome then
      world.root.scenery = { backdrop = defs.biome[biome].backdrop, horizon = world.surface(0) }
    end
    weather.update()
  end,
}

command "teleport" {
  doc = "teleport X [Y]: moves the player there, or to the surface.",
  run = function(x, y)
    assert(type(x) == "number" and type(y or 0) == "number", "write teleport X [Y]")
    for _, e in ipairs(world.query("controller", "position")) do
      travel.move(e, x + (x % 1 == 0 and 0.15 or 0), y or travel.top(x))
    end
  end,
}
