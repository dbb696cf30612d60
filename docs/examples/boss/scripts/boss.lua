-- What any boss does: go through its phases, and be hurt in those that expose it.

local effects = require "platformer:effects"
local phases = require "phases"
local player = require "platformer:player"

local BOUNCE, SAFE_SECONDS, FURY_PER_HIT = 18, 1, 0.3

component "boss" {
  doc = "It goes through timed phases. When it dies, a flag takes its place.",
  fields = {
    title = { type = "string", doc = "Over its health bar." },
    health = { type = "integer", default = 3, min = 1, doc = "The hits that kill it." },
    hits = { type = "integer", min = 0, doc = "Those that it has taken." },
    fury = { type = "number", default = 1, min = 0, doc = "Times its speed. Hits raise it." },
    phase = { type = "boss_phase", default = "king_waits", doc = "What it is doing." },
    when_hit = { type = "boss_phase", default = "king_reels", doc = "What it does after a hit." },
    seconds = { type = "number", unit = "s", doc = "Since the phase began." },
  },
}

sound "boss_hit" { extends = "enemy_death", pitch = 0.6 }

processor "boss_phases" {
  query = { "boss", "walker", "sprite" },
  before = "walker",
  each = function(e, dt)
    local phase = phases.of(e)
    e.boss.seconds = e.boss.seconds + dt
    if e.boss.seconds >= phase.seconds and phase.next then
      phases.enter(e, phase.next)
    end
  end,
}

---@param e Entity
local function hurt(e)
  e.boss = { hits = e.boss.hits + 1, fury = e.boss.fury + FURY_PER_HIT }
  effects.shake(0.3)
  if e.boss.hits < e.boss.health then
    sound.play("boss_hit", e)
    particles.emit("enemy_shards", e)
    phases.enter(e, e.boss.when_hit)
    return
  end
  world.spawn("goal", e.position.x + e.size.w / 2, e.position.y)
  player.kill(e)
  for _, minion in ipairs(world.query("hazard", "walker")) do
    player.kill(minion)
  end
end

---@param hero Entity
---@param e Entity
---@param contact Contact
---@return boolean harmless
local function touch(hero, e, contact)
  local exposed = phases.of(e).exposed
  if exposed and contact.normal_y > 0 and hero.velocity.y < 0 then
    hero.velocity.y = BOUNCE
    player.protect(hero, SAFE_SECONDS)
    hurt(e)
  end
  return exposed
end

collision "jump_on_boss" {
  who = { "lives", "velocity" },
  touches = "boss",
  before = "hazard_kills",
  on_enter = touch,
  on_stay = touch,
}
