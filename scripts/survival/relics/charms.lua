-- The hearth charm, which takes the player home and back, and the amber heart.

local advise = require "advice"
local blocks = require "blocks"
local inventory = require "inventory"
local travel = require "travel"

local CHARGE_SECONDS, NEAR_HOME = 2, 20
local HEALTH_A_HEART, MOST_HEARTS = 10, 10

sound "charm" { file = "charm.wav" }

particles "embers_of_home" {
  extends = "glints",
  colors = { "#ffd84f", "#f5a330" },
  count = 14,
  speed = 3,
  radius = 1,
  lifetime = 0.8,
}

component "recalled" {
  doc = "Where the hearth charm took the player from.",
  fields = { x = { type = "number" }, y = { type = "number" } },
}

component "vigour" {
  doc = "The amber hearts that the player has used. They outlast death.",
  fields = { hearts = { type = "integer", min = 0 } },
}

---The player's bed, or else where runs begin.
---@return number x
---@return number y
local function home()
  local run = world.root.run
  if run.bed.x then
    return run.bed.x + 0.65, run.bed.y
  end
  return run.x, world.biome(0) and world.skyline(run.x) or run.y
end

---@param e Entity
---@param seconds number
local function recall(e, seconds)
  local x, y = home()
  local is_home = math.abs(e.position.x - x) + math.abs(e.position.y - y) < NEAR_HOME
  if seconds < CHARGE_SECONDS then
    return advise(e, tr.mark("Hold the button until the charm glows"))
  elseif e.sailor then
    return advise(e, tr.mark("Leave the boat first"))
  elseif is_home and not e.recalled then
    return advise(e, tr.mark("You are home"))
  elseif is_home then
    x, y = e.recalled.x, e.recalled.y
  end
  e.recalled = { x = e.position.x, y = e.position.y }
  if is_home then
    e.recalled = nil
  end
  while blocks.is_solid(x + e.size.w / 2, y + 0.1) or blocks.is_solid(x + e.size.w / 2, y + 1.1) do
    y = math.floor(y) + 1
  end
  travel.move(e, x, y)
  sound.play("charm")
  particles.emit("embers_of_home", e)
end

patch.item "hearth_charm" { on_release = recall }

processor "glow_charm" {
  after = "work",
  run = function()
    for _, e in ipairs(world.tick() % 10 == 0 and world.query("worker", "position") or {}) do
      if e.worker.charging == "hearth_charm" then
        particles.emit(e.worker.charge < CHARGE_SECONDS and "glints" or "embers_of_home", e)
      end
    end
  end,
}

---@param e Entity
---@param hearts integer
local function strengthen(e, hearts)
  local most = e.health.most + hearts * HEALTH_A_HEART
  e.health = { most = most, value = most }
end

patch.item "amber_heart" {
  on_use = function(e)
    local hearts = e.vigour and e.vigour.hearts or 0
    if hearts >= MOST_HEARTS then
      return advise(e, tr.mark("You are as strong as you can be"))
    end
    inventory.take(e, e.inventory.chosen, 1)
    e.vigour = { hearts = hearts + 1 }
    strengthen(e, 1)
    sound.play("charm")
    particles.emit("embers_of_home", e)
    advise(e, tr("Your health is now {health}", { health = ("%.0f"):format(e.health.most) }))
  end,
}

handler "keep_vigour" {
  event = "run_began",
  run = function(run)
    if run.who.vigour then
      strengthen(run.who, run.who.vigour.hearts)
    end
  end,
}
