local combat = require "combat"

local HEARTS = 36

assemblage "moth" {
  size = { w = 1.8, h = 1.4 },
  velocity = {},
  body = {},
  sprite = { animation = "moth.aseprite#fly", pivot = { 28, 36 }, layer = 1 },
  lamp = { radius = 6, color = "#c0a0ff" },
  health = { hearts = HEARTS, mercy = 0.4, last_act = "moth_falls" },
  harmful = {},
  sequence = { "moth_fights" },
}

---Makes a step's function, which flies the moth at its prey. At a negative speed, it backs off.
---@param speed number
---@param tag string of its animation
---@return fun(e: Entity)
local function fly(speed, tag)
  return function(e)
    local dx, dy = world.toward(e, combat.prey(e))
    e.velocity, e.sprite.animation = { x = dx * speed, y = dy * speed }, "moth.aseprite#" .. tag
  end
end

---@param e Entity
local function cry(e)
  sound.play("cry")
  world.shake(0.5)
  e.sprite.flash = 1
end

sequence "moth_fights" {
  steps = {
    { wait = 0.4 },
    { speaker = "Gloam Moth", say = "A hundred years I have been cold. This flame is MINE!" },
    { run = cry },
    { label = "calm", run = fly(-1.5, "fly"), wait = 0.8 },
    { run = combat.volley(3, 0.5), wait = 0.9, times = 2 },
    { run = fly(-1, "charge"), wait = 0.8 },
    { run = fly(9, "charge"), wait = 0.6 },
    { run = fly(0, "fly"), wait = 1.6 },
    { when = function(e) return e.health.hearts > HEARTS / 2 end, go_to = "calm" },

    { run = cry, wait = 0.8 },
    { label = "rings", run = fly(-2, "fly"), wait = 1 },
    { run = combat.volley(9, 2 * math.pi / 9), wait = 0.8, times = 3 },
    { label = "dive", run = fly(-1, "charge"), wait = 0.6 },
    { run = fly(11, "charge"), wait = 0.6 },
    { run = fly(0, "fly"), wait = 1.2, go_to = { "rings", "dive", "summon" } },
    { label = "summon", run = function(e) world.spawn("imp", world.center(e)) end },
    { wait = 0.6, go_to = "rings" },
  },
}

---@param e Entity
local function fall(e)
  e.velocity, e.harmful, world.root.soundtrack.music = nil, nil, "barrow"
  for _, minion in ipairs(world.query("harmful")) do
    minion.sequence = { "vanish" }
  end
end

---@param e Entity
local function free_flame(e)
  local stairs = world.query("portal", "sprite")[1]
  stairs.portal.open, stairs.sprite.visible = true, true
  world.spawn("flame", e.position.x, e.position.y, { route = { target = input.entity(1) } })
  particles.emit("sparks", e)
  sound.play("victory")
end

sequence "moth_falls" {
  steps = {
    { run = fall },
    { run = cry, wait = 0.5, times = 3 },
    { speaker = "Gloam Moth", say = "I only wanted... to be warm..." },
    { run = free_flame, sequence = "vanish" },
  },
}

hud "moth_health" {
  draw = function()
    for _, moth in ipairs(world.find("moth")) do
      draw.rect(99, 169, 122, 6, "#1a1428")
      draw.rect(100, 170, 120 * moth.health.hearts // HEARTS, 4, "#c070e0")
    end
  end,
}
