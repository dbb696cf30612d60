-- Shows what each animal is doing, by the `pose`, `gait`, `sign` and `call` of its behaviour.

local animal_shape = require "animal_shape"

local TICKS_BETWEEN_POSES, TICKS_BETWEEN_SIGNS = 4, 100

---In tiles a second: a winged animal that falls this fast spreads its wings.
local GLIDING = 2.9

---Sounds carry this far, in tiles, so that a herd is not a din.
local CALL_RANGE = 24

---@param e Entity
---@param behavior table
---@return string?
local function pose_of(e, behavior)
  if world.liquid(e.position.x + e.size.w / 2, e.position.y + 0.1) then
    return e.errand.behavior == "drink" and e.errand.arrived and behavior.pose or "swim"
  elseif e.figure and e.velocity.y < -GLIDING and e.organism.genes.arms then
    return animal_shape.limbs(e.organism.genes --[[@as any]]) == "wings" and "glide" or nil
  end
  local pose = e.errand.arrived and behavior.pose or ""
  return pose ~= "" and pose or behavior.gait ~= "" and behavior.gait or nil
end

---@param e Entity
---@param pose? string
---@return string
local function delver_animation(e, pose)
  local organism, walking = e.organism, math.abs(e.velocity.x) > 0.1
  if organism.age < organism.laws.maturity then
    return "delver_larva"
  elseif organism.memory.queen == 1 then
    return organism.memory.founded == 0 and "delver_winged"
      or walking and "delver_queen_walk"
      or "delver_queen"
  end
  local biting = e.errand.purpose == "attack" and e.errand.arrived
  local named = "delver_" .. (biting and "bite" or pose or "")
  return defs.animation[named] and named or walking and "delver_walk" or "delver_idle"
end

---@param e Entity
---@param behavior table
local function signal(e, behavior)
  local ahead = e.facing.direction == "left" and -0.5 or 0.5
  local x = e.position.x + e.size.w * (0.5 + ahead * (behavior.sign_at_mouth and 1 or 0.6))
  local y = e.position.y + (behavior.sign_at_mouth and 0.15 or e.size.h + 0.3)
  particles.emit(behavior.sign, x, y)
  local listener = behavior.call and world.query("camera", "position")[1]
  if listener and math.abs(listener.position.x - x) < CALL_RANGE then
    sound.play(behavior.call, e)
  end
end

processor "animal_poses" {
  after = "life",
  run = function()
    local due = world.tick() % TICKS_BETWEEN_POSES == 0
    for _, e in ipairs(due and world.query("errand", "organism", "velocity", "facing") or {}) do
      local errand = e.errand
      local behavior = errand.behavior and defs.behavior[errand.behavior] or {}
      local pose = not e.creature and pose_of(e, behavior) or nil
      if e.colonist and e.sprite then
        e.sprite.animation = delver_animation(e, pose)
      elseif e.figure and not e.creature and e.figure.pose ~= "bite" and errand.stunned == 0 then
        e.figure.pose = pose or ""
      end
      local ticks = math.floor(errand.spent * 60 + 0.5) - 1
      local timely = behavior.sign and ticks % TICKS_BETWEEN_SIGNS < TICKS_BETWEEN_POSES
      if timely and errand.arrived and not (e.winged and e.figure.pose == "fly") then
        signal(e, behavior)
      end
    end
  end,
}

migration "redraw_animals" {
  doc = "Figures that were saved by the first release refer to another layout of their image.",
  run = function()
    for _, e in ipairs(world.query("figure", "organism")) do
      e.organism.shown = 0
    end
  end,
}
