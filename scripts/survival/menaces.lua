-- Runs the attacks that a great beast has marked or sent flying. See lib/menaces.lua.

local blocks = require "blocks"
local menaces = require "menaces"
local motion = require "beast_motion"

component "menace" {
  doc = "A box that is marked as a warning, and then hurts the player.",
  fields = {
    harm = { type = "number", min = 0 },
    cause = { type = "string", doc = "For the HUD." },
    effect = { type = "effect", doc = "Given with the harm." },
    warning = { type = "number", min = 0, unit = "s", doc = "The time until it strikes." },
    warned = { type = "number", min = 0, unit = "s", doc = "The whole time of the warning." },
    left = { type = "number", unit = "s", doc = "How much longer it strikes for." },
    rolls = { type = "boolean", doc = "It follows the ground, until it meets a wall." },
    shatters = { type = "boolean", doc = "A block stops it." },
    burst = { type = "assemblage", doc = "Spawned, for show, as it strikes." },
  },
}

---@param e Entity
---@return boolean stopped
local function travel(e)
  local x, y = motion.middle(e)
  if e.menace.rolls then
    e.position.y = motion.floor(x, e.position.y + 0.5, 1)
    return blocks.is_solid(x, e.position.y + 0.5)
  end
  return e.menace.shatters and blocks.is_solid(x, y)
end

processor "menaces" {
  after = "physics",
  query = { "menace", "position", "size" },
  each = function(e, dt)
    local menace, at = e.menace, e.position
    if menace.warning > 0 then
      menace.warning = math.max(menace.warning - dt, 0)
      if menace.warning == 0 and menace.burst then
        world.spawn(menace.burst, at.x + e.size.w / 2 - 0.5, at.y)
        sound.play("beast_erupt", e)
      end
      return
    end
    menace.left = menace.left - dt
    if menace.harm > 0 then
      menaces.strike({ x = at.x, y = at.y, w = e.size.w, h = e.size.h }, e, menace)
    end
    if menace.left <= 0 or travel(e) then
      if e.sprite then
        particles.emit("puff", e)
      end
      world.destroy(e)
    end
  end,
}
