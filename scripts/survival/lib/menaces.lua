-- The attacks of a great beast, as boxes that warn and then hurt. menaces.lua runs them.

local effects = require "effects"
local health = require "health"

local menaces = {}

---After a hit, the player cannot be hit again for this many seconds.
local RESPITE = 0.9

---How long a blow lasts, in seconds.
local BLOW = 0.15

---@class Box
---@field x number
---@field y number
---@field w number
---@field h number

---@alias Blow { harm: number, cause: string, effect: string? }

---Hurts the player, if they are in a box.
---@param box Box
---@param attacker Entity what the player is knocked away from
---@param menace Blow|Component.menace
---@return boolean hit
function menaces.strike(box, attacker, menace)
  local player = world.overlapping(box.x, box.y, box.w, box.h, "controller", "fighter", "health")[1]
  if not player or player.fighter.safe > 0 or health.is_dead(player) then
    return false
  end
  player.fighter.safe = RESPITE
  health.hurt(player, menace.harm, menace.cause, attacker)
  if menace.effect then
    effects.apply(player, menace.effect, 3)
  end
  return true
end

---@param e Entity a beast
---@param share number of its harm
---@return Blow
function menaces.blow_of(e, share)
  return { harm = e.beast.harm * share, cause = tr("Struck by {beast}", { beast = e.beast.name }) }
end

---Marks a box, and strikes it when the warning is over.
---@param e Entity a beast
---@param box Box
---@param warning number seconds, at a tempo of 1
---@param share number of the beast's harm; 0 only marks the box
---@param assemblage? string
---@return Entity
function menaces.mark(e, box, warning, share, assemblage)
  local menace = menaces.blow_of(e, share) --[[@as table]]
  menace.warning, menace.left = warning / e.beast.tempo, BLOW
  menace.warned = menace.warning
  local size = { w = box.w, h = box.h }
  return world.spawn(assemblage or "menace", box.x, box.y, { size = size, menace = menace })
end

---Sends something flying.
---@param e Entity a beast
---@param assemblage string
---@param flight { x: number, y: number, vx: number, vy: number, seconds: number }
---@param share number of the beast's harm
---@return Entity
function menaces.launch(e, assemblage, flight, share)
  local menace = menaces.blow_of(e, share) --[[@as table]]
  local size = defs.assemblage[assemblage].size --[[@as Component.size]]
  menace.left = flight.seconds
  local velocity = { x = flight.vx, y = flight.vy }
  return world.spawn(
    assemblage,
    flight.x - size.w / 2,
    flight.y,
    { menace = menace, velocity = velocity }
  )
end

---@param tiles number the size of a jolt to the view
function menaces.shake(tiles)
  for _, view in ipairs(world.query("camera")) do
    view.camera.shake = tiles
  end
end

return menaces
