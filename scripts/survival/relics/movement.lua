-- The relics that change how the player moves while they are anywhere in the inventory.

local health = require "health"
local inventory = require "inventory"

---Speeds, in tiles a second. A fall that is slower than OPENING opens the sailcloth only at a fresh
---press, so that an ordinary jump does not.
local GLIDE, OPENING, SLIDE, KICK, FINNED = 2.5, 17, 3, 6, 11

local CANOPY = { parts = { { image = "open_sailcloth.png", x = -18, y = 20 } }, layer = 19 }

component "air_jumped" { doc = "The player has jumped in mid-air since they last had a footing." }
component "gliding" { doc = "The player hangs from the sailcloth, which is their `figure`." }

---@param e Entity
---@param item string
---@return boolean
local function has(e, item)
  return inventory.count(e, item) > 0
end

---@param e Entity
local function jump(e)
  e.velocity.y, e.controller.rising = e.controller.jump, true
  sound.play("jump", e)
  particles.emit("puff", e.position.x + e.size.w / 2, e.position.y)
end

---@param e Entity
---@return boolean glides
local function fly(e)
  local velocity, body, pressed = e.velocity, e.body, input.pressed("jump")
  local wall = body.on_right and input.held("right") and 1
    or body.on_left and input.held("left") and -1
  local may_jump = pressed and velocity.y < e.controller.jump - 1
  if wall and (may_jump or velocity.y < -SLIDE) and has(e, "climbing_claws") then
    velocity.y = -SLIDE
    if may_jump then
      jump(e)
      velocity.x = -wall * KICK
    end
  elseif may_jump and not e.air_jumped and has(e, "cloud_boots") then
    jump(e)
    e.air_jumped = {}
  elseif
    input.held("jump") and (e.gliding or pressed and velocity.y < 0 or velocity.y < -OPENING)
  then
    return has(e, "sailcloth")
  end
  return false
end

---@param e Entity
local function swim(e)
  local across = (input.held("right") and 1 or 0) - (input.held("left") and 1 or 0)
  local dives = input.held("down")
  if (across ~= 0 or dives) and has(e, "flippers") then
    e.velocity.x = across ~= 0 and across * FINNED or e.velocity.x
    e.velocity.y = dives and -FINNED or e.velocity.y
  end
end

processor "use_relics" {
  after = { "controller", "swim", "climb" },
  before = "note_fall",
  query = { "hiker", "controller", "body", "inventory", "position", "size", "velocity" },
  each = function(e)
    local glides, swims = false, e.swimmer and e.swimmer.swimming
    local carried = e.rider or e.sailor or e.grappled or health.is_dead(e)
    if carried or swims or e.body.on_ground or e.climber and e.climber.grip ~= "none" then
      if e.air_jumped then
        e.air_jumped = nil
      end
      if swims and not carried then
        swim(e)
      end
    else
      glides = fly(e)
    end
    if glides then
      e.velocity.y = math.max(e.velocity.y, -GLIDE)
    end
    if glides and not e.gliding then
      e.gliding, e.figure = {}, CANOPY
      sound.play("wear", e)
    elseif e.gliding and not glides then
      e.gliding, e.figure = nil, nil
    end
  end,
}
