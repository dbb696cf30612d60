-- Beds: where a new run begins, and sleeping through the night.

local advise = require "advice"
local calendar = require "calendar"
local parts = require "hud"
local weather = require "weather"

---In seconds: the screen fades out for this long, and then in again.
local FADE = 1.2

---The player can go to bed this many hours before dusk, and gets up this many after dawn.
local EARLY, LIE_IN = 1, 1

---No enemy may be within this many tiles across, and half as many up or down.
local DANGER = 12

---A sleeper uses this share of the energy of one who stands still.
local HUNGER = 0.5

---In tiles, from the bed's corner to the sleeper's.
local PLACE = 0.75

sound "sleep" { file = "sleep.wav" }

component "bed" {
  doc = "The player can sleep in it. New runs begin at the bed that was used last.",
  on_remove = function(e)
    local home, at = world.root.run.bed, e.position
    if at and home.x == at.x and home.y == at.y then
      world.root.run.bed = {}
    end
  end,
}

component "sleeping" {
  doc = "The player is in bed, and is drawn as a part of its picture.",
  fields = {
    bed = { type = "entity" },
    seconds = { type = "number", min = 0, unit = "s", doc = "Since lying down." },
  },
  on_remove = function(e)
    local bed = e.sleeping.bed
    if bed then
      bed.sprite.image = "bed_made.png"
    end
    if e.sprite then
      e.sprite = { angle = 0, visible = true }
    end
  end,
}

event "slept" { doc = "{ who }: the player has slept through a night." }

---@return number? seconds nil by day
local function until_morning()
  local now = calendar.now()
  local _, _, hours = calendar.season(now)
  if now.hour < hours.dawn or now.hour >= hours.dusk - EARLY then
    return (hours.dawn + LIE_IN - now.hour) % 24 * 60
  end
end

---@param player Entity
---@param other Entity
---@return boolean
local function threatens(player, other)
  local organism, errand = other.organism, other.errand
  if not organism or not errand or organism.tame then
    return other.swooping ~= nil
  end
  return organism.hostile or errand.purpose == "attack" and errand.target == player
end

---@param player Entity
---@param seconds number
---@return number
local function energy_for(player, seconds)
  return player.energy.drain * HUNGER * seconds
end

---@param player Entity
---@param bed Entity
---@return string? reason why the player cannot sleep in it now
local function refusal(player, bed)
  local x, y, seconds = bed.position.x, bed.position.y, until_morning()
  if not seconds then
    return tr.mark("You can sleep in the evening")
  elseif player.rider then
    return tr.mark("Dismount first")
  elseif math.min(world.skyline(x + 0.5), world.skyline(x + 1.5)) <= y + 1 then
    return tr.mark("To sleep, you need a roof")
  end
  for _, other in ipairs(world.overlapping(x - DANGER, y - DANGER / 2, 2 * DANGER, DANGER)) do
    if threatens(player, other) then
      return tr.mark("You cannot sleep with danger near")
    end
  end
  if player.energy.value <= energy_for(player, seconds) then
    return tr.mark("You are too hungry to sleep")
  elseif player.health.since < 1 then
    return tr("You cannot sleep: {cause}", { cause = tr(player.health.cause) })
  end
end

handler "use_bed" {
  event = "offered",
  run = function(offer)
    local bed, player, run = offer.to, offer.by, world.root.run
    if not world.alive(bed) or not bed.bed then
      return
    end
    local x, y, reason = bed.position.x, bed.position.y, refusal(player, bed)
    local is_new = run.bed.x ~= x or run.bed.y ~= y
    run.bed = { x = x, y = y }
    if reason then
      return advise(
        player,
        is_new and tr("New runs will begin here.") .. " " .. tr(reason) or reason
      )
    end
    player.sleeping = { bed = bed }
    player.sprite = { angle = math.pi / 2, visible = false } -- one who lies holds nothing
    bed.sprite.image = "bed_slept_in.png"
    sound.play("sleep", bed)
    particles.emit("snore", x + 0.5, y + 1.3)
  end,
}

---@param player Entity
local function pass_night(player)
  local seconds, life, energy = until_morning() or 0, player.health, player.energy
  energy.value = math.max(energy.value - energy_for(player, seconds), 0)
  life.value = math.min(life.value + life.mending * seconds, life.most)
  world.root.clock.minutes = world.root.clock.minutes + seconds
  weather.update()
  world.pass_time(seconds)
  world.emit("slept", { who = player })
end

processor "sleep" {
  after = "hike",
  query = { "sleeping", "health", "energy", "position" },
  each = function(e, dt)
    local bed, before = e.sleeping.bed, e.sleeping.seconds
    if not bed or before >= 2 * FADE or e.health.since < 1 then
      e.sleeping = nil
      return
    end
    e.sleeping.seconds = before + dt
    e.position, e.velocity = { x = bed.position.x + PLACE, y = bed.position.y }, { x = 0, y = 0 }
    if before < FADE and before + dt >= FADE then
      pass_night(e)
    end
  end,
}

hud "sleep" {
  draw = function()
    local player, w, h = parts.player(), draw.size()
    if player and player.sleeping then
      local dark = math.min(1.25 * (1 - math.abs(player.sleeping.seconds / FADE - 1)), 1)
      draw.rect(0, 0, w, h, ("#04040e%02x"):format(math.floor(255 * math.max(dark, 0))))
    end
  end,
}
