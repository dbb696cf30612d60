-- Digging a block, or a `harvestable` entity, a tick at a time.

local advise = require "advice"
local blocks = require "blocks"
local felling = require "felling"
local inventory = require "inventory"

local digging = {}

local BLOWS_A_SECOND = 4

---A trunk is drawn wider than its box, and may bend. The pointer may miss the box by this much.
local LEEWAY = 0.75

---The harvestable entity at the pointer, unless a block or a tile with drops covers it. A near miss
---counts too, except where the item in hand could be placed.
---@param e Entity
---@param x integer
---@param y integer
---@return Entity?
function digging.harvestable_at(e, x, y)
  local tile, item = defs.tile[world.tile(x, y) or ""], inventory.item(e, e.inventory.chosen)
  if tile and (tile.solid or tile.drops) then
    return nil
  end
  local found = world.overlapping(x, y, 1, 1, "harvestable")[1]
  if found or item and (item.places or item.spawns) and blocks.has_hold(x, y) then
    return found
  end
  return world.overlapping(input.aim() - LEEWAY, y, 2 * LEEWAY, 1, "harvestable")[1]
end

---The rows to dig, relative to the feet, for stairs down, a tunnel and stairs up. The row that
---blocks the player comes last, so that they don't walk on before the rest is dug.
local WAYS = { down = { 1, 0, -1 }, level = { 0, 1 }, up = { 2, 1 } }

---A pointer that is further from level than this makes stairs.
local STEEP = 0.4

---@param x integer
---@param y integer
---@return boolean
local function yields(x, y)
  return blocks.is_solid(x, y) and defs.tile[world.tile(x, y)].hardness > 0
end

---The next block of a tunnel or stairs, while the player walks toward the pointer. Stairs down can
---begin anywhere; a tunnel or stairs up must begin at a wall.
---@param e Entity
---@return integer? x
---@return integer? y
---@return boolean? downward
function digging.ahead(e)
  local aim_x, aim_y = input.aim()
  local across, feet = aim_x - e.position.x - e.size.w / 2, math.floor(e.position.y + 0.01)
  local way, side = across > 0 and 1 or -1, across > 0 and "right" or "left"
  if not (e.body and e.body.on_ground and input.held(side)) then
    return nil
  end
  local column = math.floor(e.position.x + (way > 0 and 0.01 or e.size.w - 0.01))
  local steep = math.abs(aim_y - feet - 1) > STEEP * math.abs(across)
  local rows = steep and (aim_y < feet and WAYS.down or aim_y > feet + 2 and WAYS.up) or WAYS.level
  if rows ~= WAYS.down and not e.body["on_" .. side] then
    return nil
  elseif rows == WAYS.up and yields(column, feet + 2) then
    return column, feet + 2
  end
  for _, row in ipairs(rows) do
    if yields(column + way, feet + row) then
      return column + way, feet + row, rows == WAYS.down
    end
  end
end

---Nudges a player who dug out the block underfoot into the hole, so they don't hang on its edge.
---@param e Entity
---@param x integer
---@param y integer
local function slip_into(e, x, y)
  local at, w = e.position, e.size.w
  if w < 1 and math.floor(at.x + w / 2) == x and math.abs(at.y - y - 1) < 0.01 then
    at.x = math.max(x, math.min(at.x, x + 1 - w))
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
    felling.fell(target, e)
    world.emit("harvested", { what = target, by = e })
    world.destroy(target)
  end
end

---Advice that names the slowest pick that is as fast as `digs`.
---@param digs number
---@return string
local function pick_advice(digs)
  local found, slowest = nil, math.huge
  for name, item in pairs(defs.item) do
    if item.digs >= digs and item.digs < slowest then
      found, slowest = name, item.digs
    end
  end
  if not found then
    return tr.mark("Too hard: you need a better pick")
  end
  local values = { pick = tr.name("item", found) }
  return found:match("[^:]*$"):find("^[aeiou]") and tr("Too hard: you need an {pick}", values)
    or tr("Too hard: you need a {pick}", values)
end

---The tool bounces off a block that is too hard for it.
---@param e Entity
---@param digs number what the block needs
---@param dt number
local function glance_off(e, digs, dt)
  local worker = e.worker
  worker.swing = (worker.swing + dt) % (1 / BLOWS_A_SECOND)
  if worker.swing < dt or input.pressed("use_front") or input.pressed("use_back") then
    sound.play("clink", worker.x + 0.5, worker.y + 0.5)
    particles.emit("sparks", worker.x + 0.5, worker.y + 0.5)
    advise(e, pick_advice(digs))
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
  elseif inventory.best(e, "digs") < tile.needs_digs then
    glance_off(e, tile.needs_digs, dt)
  elseif wear_away(e, tile.hardness, tile.sound or "dig", dt) then
    blocks.harvest(e, x, y, layer)
    sound.play("break", x + 0.5, y + 0.5)
    if layer == "front" and tile.solid then
      slip_into(e, x, y)
    end
  end
end

return digging
