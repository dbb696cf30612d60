-- Sets the player's animation from their action and clothing, and their light from the held item.

local colors = require "colors"
local health = require "health"
local inventory = require "inventory"
local related = require "related"

local HURT_TINT, FLASH_SECONDS, HAND_LIGHT = "#ff9080", 0.2, 0.7

---Underground, the player gets a glow to dig by. It reaches full strength at this depth.
local GLOOM = { depth = 8, color = "#d4c0a0", radius = 8 }

---@param e Entity
---@return string
local function pose(e)
  local grip = e.climber and e.climber.grip
  local aloft = not e.body.on_ground and grip ~= "top"
  return health.is_dead(e) and "fall"
    or e.worker and e.worker.job ~= "none" and e.worker.job ~= "charge" and "work"
    or e.fighter and e.fighter.recovering > 0.15 and "work"
    or e.rider and "ride"
    or grip == "rungs" and "climb"
    or e.swimmer and e.swimmer.swimming and "swim"
    or aloft and e.velocity.y > 1 and "rise"
    or aloft and e.velocity.y < -11 and "fall"
    or math.abs(e.velocity.x) > 0.5 and "walk"
    or "idle"
end

---@param e Entity that wears clothing
---@param doing string
---@return string? animation
local function dressed(e, doing)
  local item = assert(inventory.at(e, inventory.clothing_slot(e)))
  local outfit = defs.item[item].outfit:gsub("^.*:", "")
  local pack = world.owner("item", item)
  return related("animation", outfit .. "_" .. doing, pack)
    or doing == "ride" and related("animation", outfit .. "_idle", pack)
    or nil
end

processor "pose" {
  after = "hike",
  query = { "hiker", "controller", "body", "velocity", "sprite" },
  each = function(e)
    local doing, sprite = pose(e), e.sprite
    sprite.animation = inventory.clothing(e) and dressed(e, doing) or "player_" .. doing
    sprite.rate = doing == "climb" and e.velocity.y == 0 and 0 or 1
    if health.is_dead(e) then
      sprite.angle, sprite.offset_y = math.pi / 2, -0.6
    end
  end,
}

handler "flinch" {
  event = "hurt",
  run = function(blow)
    if world.alive(blow.who) and blow.who.controller and blow.who.sprite then
      blow.who.sprite.color = HURT_TINT
      world.after(FLASH_SECONDS, "flinched", blow.who)
      for _, view in ipairs(world.query("camera")) do
        view.camera.shake = math.min(0.1 + blow.amount / 100, 0.5)
      end
    end
  end,
}

event "flinched" { doc = "Sent with the player shortly after a hit, to end the red flash." }

handler "recover" {
  event = "flinched",
  run = function(e)
    if world.alive(e) and e.sprite then
      e.sprite.color = "#ffffff"
    end
  end,
}

processor "hold_lamp" {
  after = "hotbar",
  query = { "hiker", "inventory", "lamp", "position" },
  each = function(e)
    local item = inventory.item(e, e.inventory.chosen)
    local held = item and item.spawns and defs.assemblage[item.spawns]
    local lit = held and not held.fire and held.lamp
    local lamp = lit or defs.assemblage[world.assemblage(e) or "player"].lamp or e.lamp
    local depth = not lit and world.biome(0) and world.surface(e.position.x) - e.position.y or 0
    local gloom = math.max(0, math.min(depth / GLOOM.depth, 1))
    e.lamp.color = gloom > 0 and colors.between(GLOOM.color, lamp.color, 1 - gloom) or lamp.color
    e.lamp.radius = lamp.radius * (lit and HAND_LIGHT or 1) + (GLOOM.radius - lamp.radius) * gloom
    e.lamp.flicker = lamp.flicker
  end,
}
