-- By night, duskwings circle a player who is out of doors, and swoop on one who has no light.

local advise = require "advice"
local health = require "health"

---They fly while the stars are brighter than this, so not at dusk, nor in rain.
local STARRY = 0.6

---A duskwing spawns this often, up to one for each whole day survived and at most MOST. So there
---are none on the first night, when few players have a torch.
local TICKS_BETWEEN, MOST = 40 * 60, 3

---A bite does BITE damage. A player with SPARED health or less is left alone, so bites never kill.
local BITE, SPARED = 4, 40

---In seconds: between swoops, and before one is given up.
local CIRCLING, SWOOP = 7, 2

local SPEED, AGILITY, HEIGHT, FAR = 8, 4, 4.5, 30

---A lamp with a radius over BRIGHT protects a player within SHUNNED tiles of it.
local BRIGHT, SHUNNED = 8, 8

component "swooping" {
  doc = "A duskwing's AI: it circles over the player at night, and dives to bite.",
  fields = { seconds = { type = "number", min = 0, unit = "s", doc = "Since its last swoop." } },
}

---@return Entity? player if alive and under the open sky, on a starry night
local function prey()
  local player = world.query("quarry", "controller", "health", "position", "size")[1]
  if player and world.root.sky.stars > STARRY then
    local top = player.position.y + player.size.h
    return world.skyline(player.position.x + player.size.w / 2) <= top and player or nil
  end
end

---@param player Entity
---@return boolean
local function is_safe(player)
  local x, y = player.position.x - SHUNNED, player.position.y - SHUNNED
  for _, e in ipairs(world.overlapping(x, y, 2 * SHUNNED, 2 * SHUNNED, "lamp")) do
    if e.lamp.radius > BRIGHT then
      return true
    end
  end
  return player.health.value <= SPARED
end

processor "nightfall" {
  run = function()
    local player = world.tick() % TICKS_BETWEEN == 0 and world.biome(0) and prey()
    local count = player and world.count("duskwing")
    if player and count < math.min(world.root.run.days, MOST) then
      local x = player.position.x + (count % 2 == 0 and 18 or -18)
      world.spawn("duskwing", x, math.max(world.skyline(x), player.position.y) + HEIGHT)
      if count == 0 and not is_safe(player) then
        advise(player, tr.mark("Wings in the dark. Find light, or a roof"))
      end
    end
  end,
}

---@param e Entity
---@param player Entity
---@return number dx to where it wants to be
---@return number dy
local function hunt(e, player)
  local swoop = e.swooping
  local dx, dy = player.position.x - e.position.x, player.position.y + 1 - e.position.y
  if swoop.seconds < CIRCLING then
    local lap = 2 * math.pi * swoop.seconds / CIRCLING
    return dx + 6 * math.sin(2 * lap), dy + HEIGHT + math.cos(3 * lap)
  elseif swoop.seconds > CIRCLING + SWOOP or is_safe(player) then
    swoop.seconds = 0
  elseif dx * dx + dy * dy < 0.5 then
    swoop.seconds = 0
    health.hurt(player, BITE, tr.mark("Bitten by a duskwing"))
  end
  return 8 * dx, 8 * dy
end

processor "swoop" {
  query = { "swooping", "position", "velocity", "health" },
  each = function(e, dt)
    local player, swoop, dx, dy = prey(), e.swooping, 3, 4
    local before = swoop.seconds
    swoop.seconds = before + dt
    if player then
      dx, dy = hunt(e, player)
    end
    local lost = player and math.abs(player.position.x - e.position.x) > FAR
    if health.is_dead(e) or swoop.seconds > 2 * CIRCLING or lost then
      particles.emit("puff", e)
      return world.destroy(e)
    elseif before < CIRCLING - 0.5 and swoop.seconds >= CIRCLING - 0.5 then
      sound.play("call_hiss", e)
    end
    local velocity, scale = e.velocity, math.min(2, SPEED / math.sqrt(dx * dx + dy * dy + 0.01))
    velocity.x = velocity.x + (dx * scale - velocity.x) * AGILITY * dt
    velocity.y = velocity.y + (dy * scale - velocity.y) * AGILITY * dt
  end,
}
