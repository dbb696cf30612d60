local combat = require "combat"

component "hero" { fields = { swing = { type = "animation", default = "hero.aseprite#swing" } } }
component "standing" { doc = "A hero who has not fainted." }

assemblage "hero" {
  size = { w = 0.625, h = 0.5 },
  velocity = {},
  body = {},
  facing = { ways = 4, direction = "down" },
  controller = { mode = "top_down", speed = 5, corner_correction = 0.4 },
  sprite = { pivot = { 20, 28 } },
  animator = { idle = "hero.aseprite#idle", walk = "hero.aseprite#walk" },
  lamp = { radius = 5, color = "#c8a878" },
  health = { hearts = 3, mercy = 1.2, last_act = "faint" },
  hero = {},
  standing = {},
}

assemblage "friend" {
  extends = "hero",
  animator = { idle = "hero2.aseprite#idle", walk = "hero2.aseprite#walk" },
  hero = { swing = "hero2.aseprite#swing" },
}

event "slash" { doc = "A hero's sword has reached the frame in which it cuts." }
patch.animation "hero.aseprite#swing" { loop = false, events = { slash = 2 } }
patch.animation "hero2.aseprite#swing" { loop = false, events = { slash = 2 } }

processor "strike" {
  query = { "hero", "controller" },
  each = function(e)
    if input.pressed("strike", e.controller.player) and e.controller.stun == 0 then
      e.sprite, e.controller.stun = { animation = e.hero.swing, time = 0 }, 0.2
      sound.play("swing", e)
    end
  end,
}

handler "cut" {
  event = "slash",
  run = function(swing)
    local x, y = world.center(swing.entity)
    local dx, dy = world.facing(swing.entity)
    local left, bottom = x + 0.6 * dx - 0.9, y + 0.6 * dy - 0.8
    for _, e in ipairs(world.overlapping(left, bottom, 1.8, 1.8, "health")) do
      if not e.hero then combat.hurt(e, swing.entity) end
    end
  end,
}

---@param e Entity
local function fall(e)
  e.standing, e.velocity, e.controller.stun = nil, { x = 0, y = 0 }, 60
  world.tween(e, { ["sprite.angle"] = math.pi / 2 }, { seconds = 0.5, ease = "bounce_out" })
end

---@param e Entity
local function rise(e)
  e.standing, e.sequence, e.tween, e.controller.stun, e.sprite.angle = {}, nil, nil, 0, 0
  e.health = { hearts = world.root.quest.hearts, safe = 2 }
end

local function restart_room()
  for _, hero in ipairs(world.query("hero")) do
    rise(hero)
  end
  world.load({ door = world.root.quest.door, fade = 0.5 })
end

sequence "faint" {
  doc = "A hero gets up again if the other holds out. If nobody does, the room starts afresh.",
  steps = {
    { run = fall, wait = 1.5 },
    { when = function() return #world.query("standing") > 0 end, wait = 6 },
    { when = function() return #world.query("standing") == 0 end, run = restart_room, stop = true },
    { run = rise },
  },
}
