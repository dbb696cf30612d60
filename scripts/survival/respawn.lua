-- Death and respawning. A run lasts from the player's first step to their death, and the world
-- persists from one run to the next.

local inventory = require "inventory"
local travel = require "travel"

local DAY = 1440

---The player's components that a new run resets.
local RENEWED =
  { "health", "energy", "breath", "comfort", "controller", "climber", "worker", "sprite" }

component "run" {
  doc = "On world.root: the player's current life.",
  fields = {
    over = false,
    days = { type = "integer", min = 0, doc = "Whole days survived." },
    best = { type = "integer", min = 0, doc = "The most days survived in an earlier run." },
    grave = { type = "table", doc = "The x and y of the last death, until the player returns." },
    bed = { type = "table", doc = "The x and y of the bed at which runs begin, if there is one." },
    cause = { type = "string", doc = "The cause of death." },
    started = { type = "number", doc = "The clock's minutes when the run began." },
    x = { type = "number", doc = "Where the first run began." },
    y = { type = "number", doc = "The y of that place, in a world with no terrain." },
  },
}

event "run_ended" { doc = "{ who, cause, days }: the player has died." }
event "run_began" { doc = "{ who }: the player has begun again." }

processor "run" {
  after = "hike",
  query = { "health", "controller" },
  each = function(e)
    local run = world.root.run
    if run.over then
      return
    end
    run.days = math.max(math.floor((world.root.clock.minutes - run.started) / DAY), 0)
    local grave, at = run.grave, e.position
    if grave.x and at and math.abs(grave.x - at.x) + math.abs(grave.y - at.y) < 2 then
      run.grave = {}
    end
    if e.health.value == 0 then
      run.over, run.cause = true, e.health.cause ~= "" and e.health.cause or tr.mark("A sudden end")
      e.controller = { speed = 0, jump = 0 }
      sound.play("die", e)
      world.emit("run_ended", { who = e, cause = run.cause, days = run.days })
    end
  end,
}

command "new_run" {
  doc = "new_run: once the player has died, begins again with bare hands.",
  run = function()
    local run, player = world.root.run, world.query("health", "controller", "inventory")[1]
    if not run.over or not player then
      return
    end
    inventory.spill(player)
    local fresh = defs.assemblage[world.assemblage(player) or "player"]
    for _, name in ipairs(RENEWED) do
      player[name] = nil
      player[name] = fresh[name]
    end
    player.inventory.chosen, player.inventory.opened = 1, nil
    run.best = math.max(run.best, run.days)
    run.grave = { x = player.position.x, y = player.position.y }
    world.root.run = { over = false, days = 0, cause = "", started = world.root.clock.minutes }
    if run.bed.x then
      travel.move(player, run.bed.x + 0.65, run.bed.y)
    elseif world.biome(0) then
      local x = travel.dry_land(math.floor(run.x))
      travel.move(player, x + 0.15, world.skyline(x))
    else
      travel.move(player, run.x, run.y)
    end
    world.emit("run_began", { who = player })
  end,
}
