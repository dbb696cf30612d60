-- Wearing away a block, or something `harvestable`, a tick at a time.

local blocks = require "blocks"
local inventory = require "inventory"

local digging = {}

local BLOWS_A_SECOND = 4

---What the pointer is on, unless a block, or a tile that gives something, is in front of it.
---@param x integer
---@param y integer
---@return Entity?
function digging.harvestable_at(x, y)
  local tile = defs.tile[world.tile(x, y) or ""]
  for _, e in ipairs(tile and (tile.solid or tile.drops) and {} or world.overlapping(x, y, 1, 1)) do
    if e.harvestable then
      return e
    end
  end
end

---@param e Entity
---@param hardness number
---@param blow string a sound
---@param dt number
---@return boolean through
local function wear_away(e, hardness, blow, dt)
  local worker = e.worker
  local x, y = worker.x + 0.5, worker.y + 0.5
  worker.progress = worker.progress + dt * inventory.best(e, "digs") / hardness
  worker.swing = (worker.swing + dt) % (1 / BLOWS_A_SECOND)
  if worker.progress >= 1 then
    worker.progress = 0
    particles.emit("rubble", x, y)
    return true
  elseif worker.swing < dt then
    sound.play(blow, x, y)
    particles.emit("chips", x, y)
  end
  return false
end

---@param e Entity
---@param target Entity
---@param dt number
local function harvest(e, target, dt)
  if wear_away(e, target.harvestable.hardness, "chop", dt) then
    for item, count in pairs(target.harvestable.drops) do
      inventory.give(e, item, count)
    end
    sound.play("fell", e.worker.x + 0.5, e.worker.y + 0.5)
    world.emit("harvested", { what = target, by = e })
    world.destroy(target)
  end
end

---Works at the worker's target, or else at its cell.
---@param e Entity
---@param layer Layer
---@param dt number
function digging.dig(e, layer, dt)
  local x, y = e.worker.x, e.worker.y
  local tile = defs.tile[world.tile(x, y, layer) or ""]
  if e.worker.target then
    harvest(e, e.worker.target, dt)
  elseif not tile or tile.hardness == 0 or layer == "back" and blocks.is_solid(x, y) then
    return
  elseif wear_away(e, tile.hardness, tile.sound or "dig", dt) then
    blocks.harvest(e, x, y, layer)
    sound.play("break", x + 0.5, y + 0.5)
  end
end

return digging
