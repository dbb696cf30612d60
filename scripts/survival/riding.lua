-- Riding: the player's controls move the mount, by its speed, its jump and its limbs.

local advise = require "advice"
local animal_shape = require "animal_shape"
local effects = require "effects"
local health = require "health"
local husbandry = require "husbandry"
local riding = require "riding"

---In tiles a second: how fast a glider sinks, and a finned mount rises to the surface.
local GLIDING, SURFACING = 2.5, 4

---These multiply a mount's speed.
local FINNED, STARVING = 1.25, 0.5

component "rider" {
  doc = "The player is riding. `w`, `h`, `speed` and `jump` are the player's own, on foot.",
  fields = {
    mount = { type = "entity" },
    id = { type = "integer", doc = "The mount's `organism.id`." },
    seat_x = { type = "number", unit = "tiles", doc = "How far forward the player is drawn." },
    seat_y = { type = "number", unit = "tiles", doc = "How far up the player is drawn." },
    w = 1,
    h = 1,
    speed = 0,
    jump = 0,
  },
}

---The mount, found again if the ecosystem has given it a new entity.
---@param e Entity
---@return Entity?
local function find_mount(e)
  for _, other in ipairs(riding.mount_of(e) and {} or world.query("livestock", "organism")) do
    if other.organism.id == e.rider.id then
      e.rider.mount = other
    end
  end
  return riding.mount_of(e)
end

---@param e Entity
---@param mount Entity
local function carry(e, mount)
  mount.position = { x = e.position.x + (e.size.w - mount.size.w) / 2, y = e.position.y }
  mount.velocity = { x = e.velocity.x, y = e.velocity.y }
  mount.facing.direction = e.facing.direction
end

processor "mount" {
  after = "affect",
  before = "rein",
  query = { "controller", "hiker", "position", "size" },
  without = { "rider" },
  each = function(e)
    local on_foot = not health.is_dead(e) and not (e.climber and e.climber.grip == "rungs")
    local mount = on_foot and input.pressed("up") and riding.nearest(e)
    if mount then
      local wings = animal_shape.limbs(mount.organism.genes --[[@as any]]) == "wings"
      local hint = wings and tr.mark("Hold {jump} to glide, {down} to dismount")
        or tr.mark("Press {down} to dismount")
      advise(e, riding.mount(e, mount) or hint)
    end
  end,
}

processor "rein" {
  before = "controller",
  query = { "rider", "controller", "position", "size" },
  each = function(e)
    local mount = find_mount(e)
    local outgrown = mount and mount.size.w ~= e.size.w and not riding.seat(e, mount)
    if not mount or outgrown or not mount.livestock.saddled or input.pressed("down") then
      return riding.dismount(e)
    end
    local organism, gravity = mount.organism, defs.game.survival.gravity
    local pace = effects.pace(mount) * (organism.energy == 0 and STARVING or 1)
    e.controller.speed = husbandry.riding_speed(organism.genes) * pace
    e.controller.jump = math.sqrt(2 * gravity * riding.jump(organism.genes))
    husbandry.remember(mount, "ridden", true)
    if organism.energy == 0 and world.tick() % 600 == 0 then
      advise(e, tr.mark("Your mount is starving"))
    end
  end,
}

processor "ride" {
  after = { "swim", "life" },
  before = "note_fall",
  query = { "rider", "controller", "body", "position", "size", "velocity", "facing" },
  each = function(e)
    local mount, velocity, pose = riding.mount_of(e), e.velocity, ""
    if not mount then
      return
    end
    local limbs = animal_shape.limbs(mount.organism.genes --[[@as any]])
    if e.swimmer and e.swimmer.swimming then
      pose = "swim"
      if limbs == "fins" then
        local way = (input.held("right") and 1 or 0) - (input.held("left") and 1 or 0)
        velocity.x, velocity.y = way * e.controller.speed * FINNED, math.max(velocity.y, SURFACING)
      end
    elseif limbs == "wings" and input.held("jump") and velocity.y < -GLIDING then
      velocity.y, pose = -GLIDING, "glide"
    end
    mount.figure.pose, mount.errand.stunned = pose, 0.1
    carry(e, mount)
  end,
}

processor "sit" {
  after = "hike",
  before = "pose",
  query = { "rider", "position", "size", "velocity", "facing", "sprite" },
  each = function(e)
    local mount = riding.mount_of(e)
    if mount then
      carry(e, mount)
      e.sprite.offset_x, e.sprite.offset_y = e.rider.seat_x, e.rider.seat_y
    end
  end,
}

handler "unseat_the_dead" {
  event = "run_ended",
  run = function(run)
    if run.who.rider then
      riding.dismount(run.who)
    end
  end,
}
