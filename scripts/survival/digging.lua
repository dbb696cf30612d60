local blocks = require "blocks"
local inventory = require "inventory"

local BLOWS_A_SECOND = 4

action "use_front" { mouse = { "left" }, gamepad = { "right_trigger" } }
action "use_back" { mouse = { "right" }, gamepad = { "left_trigger" } }

component "worker" {
  doc = "Digs and builds where the player points.",
  fields = {
    reach = { type = "number", default = 6, min = 0, unit = "tiles" },
    job = { type = "enum", values = { "none", "dig", "build" }, doc = "Chosen at each press." },
    x = { type = "integer", doc = "Of the cell pointed at." },
    y = { type = "integer", doc = "Of the cell pointed at." },
    in_reach = false,
    progress = { type = "number", min = 0, doc = "At 1 the block breaks." },
    swing = { type = "number", min = 0, unit = "s", doc = "Since the last blow." },
  },
}

component "fixture" {
  doc = "It has been put in a cell, and digging there gives it back.",
  fields = { item = { type = "item" } },
}

---@param x integer
---@param y integer
---@return Entity?
local function fixture_at(x, y)
  for _, e in ipairs(world.overlapping(x, y, 1, 1)) do
    if e.fixture then
      return e
    end
  end
end

---@param e Entity
---@param item? string
---@param x integer
---@param y integer
local function gain(e, item, x, y)
  if item and inventory.add(e, item, 1) > 0 then
    inventory.drop(item, 1, x + 0.25, y + 0.25)
  end
end

---@param e Entity
---@param layer Layer
---@param dt number
local function dig(e, layer, dt)
  local worker, held = e.worker, defs.item[inventory.chosen(e) or ""]
  local x, y = worker.x, worker.y
  local fixture, tile = fixture_at(x, y), defs.tile[world.tile(x, y, layer) or ""]
  if fixture and input.pressed("use_" .. layer) then
    gain(e, fixture.fixture.item, x, y)
    worker.job = "none"
    return world.destroy(fixture)
  elseif not tile or tile.hardness == 0 or layer == "back" and blocks.is_solid(x, y) then
    return
  end
  worker.progress = worker.progress + dt * (held and held.digs or 1) / tile.hardness
  worker.swing = (worker.swing + dt) % (1 / BLOWS_A_SECOND)
  if worker.progress >= 1 then
    worker.progress = 0
    world.set_tile(x, y, nil, layer)
    blocks.uproot(x, y)
    gain(e, tile.drops, x, y)
    sound.play("break", x + 0.5, y + 0.5)
    particles.emit("rubble", x + 0.5, y + 0.5)
  elseif worker.swing < dt then
    sound.play("dig", x + 0.5, y + 0.5)
    particles.emit("chips", x + 0.5, y + 0.5)
  end
end

---@param x integer
---@param y integer
---@return boolean
local function has_hold(x, y)
  for _, step in ipairs({ { 0, 0 }, { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }) do
    if
      blocks.is_solid(x + step[1], y + step[2]) or blocks.is_solid(x + step[1], y + step[2], "back")
    then
      return true
    end
  end
  return false
end

---@param e Entity
---@param layer Layer
local function build(e, layer)
  local name, x, y = inventory.chosen(e), e.worker.x, e.worker.y
  local item = defs.item[name or ""]
  if
    not name
    or not item
    or blocks.is_solid(x, y, layer)
    or not has_hold(x, y)
    or layer == "front" and fixture_at(x, y)
  then
    return
  elseif item.places and not (layer == "front" and blocks.is_taken(x, y)) then
    world.set_tile(x, y, item.places, layer)
  elseif item.spawns and layer == "front" then
    world.spawn(item.spawns, x, y, { fixture = { item = name } })
    e.worker.job = "none"
  else
    return
  end
  inventory.remove(e, name, 1)
  sound.play("place", x + 0.5, y + 0.5)
end

---A press on a free cell, with something to put there, builds until it is let go. Any other digs.
---@param e Entity
---@param layer Layer
local function choose_job(e, layer)
  local worker, item = e.worker, defs.item[inventory.chosen(e) or ""]
  local free = not blocks.is_solid(worker.x, worker.y, layer) and not fixture_at(worker.x, worker.y)
  worker.job = item and (item.places or item.spawns) and free and "build" or "dig"
  if item and item.on_use and worker.in_reach then
    worker.job = "none"
    item.on_use(e, worker.x, worker.y)
  end
end

processor "work" {
  query = { "worker", "inventory", "position", "size" },
  each = function(e, dt)
    local worker, aim_x, aim_y = e.worker, input.aim()
    local _, bottom, _, height = world.bounds()
    local dx, dy = aim_x - e.position.x - e.size.w / 2, aim_y - e.position.y - e.size.h / 2
    worker.in_reach = dx * dx + dy * dy <= worker.reach * worker.reach
      and aim_y >= bottom
      and aim_y < bottom + height
    local x, y =
      math.floor(worker.in_reach and aim_x or 0), math.floor(worker.in_reach and aim_y or 0)
    local layer = input.held("use_front") and "front" or input.held("use_back") and "back" or nil
    layer = layer
      or input.pressed("use_front") and "front"
      or input.pressed("use_back") and "back"
      or nil
    if x ~= worker.x or y ~= worker.y or not layer then
      worker.x, worker.y, worker.progress = x, y, 0
    end
    if not layer then
      worker.job = "none"
      return
    elseif input.pressed("use_" .. layer) then
      choose_job(e, layer)
    end
    if worker.in_reach and worker.job == "dig" then
      dig(e, layer, dt)
    elseif worker.in_reach and worker.job == "build" then
      build(e, layer)
    end
  end,
}
