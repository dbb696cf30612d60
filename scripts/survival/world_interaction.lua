-- What the player does at the pointer: dig, build, strike, and use the item in hand.

local advise = require "advice"
local building = require "building"
local combat = require "combat"
local digging = require "digging"
local farming = require "farming"
local health = require "health"
local husbandry = require "husbandry"
local inventory = require "inventory"
local meals = require "meals"
local plants = require "plants"
local sightings = require "sightings"

action "use_front" { mouse = { "left" }, gamepad = { "right_trigger" } }
action "use_back" { mouse = { "right" }, gamepad = { "left_trigger" } }
action "use_item" { keys = { "e" }, gamepad = { "x" } }

patch.action "whistle" { gamepad = { "right_stick_click" } }

-- Just within a worker's reach.
patch.game "survival" { stick_reach = 5.75 }

component "worker" {
  doc = "Digs and builds where the player points.",
  fields = {
    reach = { type = "number", default = 6, min = 0, unit = "tiles" },
    job = {
      type = "enum",
      values = { "none", "dig", "build", "strike", "charge", "farm" },
      doc = "What holding the button does. It is chosen at each press.",
    },
    x = { type = "integer", doc = "Of the cell pointed at." },
    y = { type = "integer", doc = "Of the cell pointed at." },
    in_reach = false,
    target = { type = "entity", doc = "The entity being harvested." },
    progress = { type = "number", min = 0, doc = "At 1 the block breaks." },
    swing = { type = "number", min = 0, unit = "s", doc = "Since the last blow." },
    charging = { type = "item", doc = "The `on_release` item being charged." },
    charge = { type = "number", min = 0, unit = "s", doc = "How long it has been charged." },
  },
}

component "fighter" {
  doc = "Melee stats. A weapon multiplies `strength`, and clothing multiplies `defence`.",
  fields = {
    strength = { type = "number", default = 8, min = 0, doc = "The damage of one attack." },
    defence = { type = "number", default = 1, min = 0.01, doc = "Divides incoming damage." },
    reach = { type = "number", default = 2.75, min = 0, unit = "tiles" },
    period = { type = "number", default = 0.4, min = 0, unit = "s", doc = "The attack cooldown." },
    recovering = { type = "number", min = 0, unit = "s", doc = "Cooldown time left." },
    respite = {
      type = "number",
      default = 1.5,
      min = 0,
      unit = "s",
      doc = "Invulnerability after a bite.",
    },
    safe = { type = "number", min = 0, unit = "s", doc = "Invulnerability time left." },
  },
}

processor "recover" {
  query = { "fighter" },
  set = {
    ["fighter.recovering"] = "max(fighter.recovering - dt, 0)",
    ["fighter.safe"] = "max(fighter.safe - dt, 0)",
  },
}

component "harvestable" {
  doc = "The entity can be dug like a block, anywhere in its box.",
  fields = {
    hardness = { type = "number", default = 1, min = 0.01, unit = "s", doc = "To dig by hand." },
    drops = { type = "table", keys = "item", doc = "Counts, by item name." },
  },
}

event "harvested" {
  doc = "{ what, by }: `what` is about to be destroyed. A tree's drops come later.",
}

component "receiver" {
  doc = "Using an item on this entity emits `offered` instead.",
  fields = {
    verb = { type = "string", translated = true, doc = "If set, the HUD says the key does this." },
  },
}

event "offered" { doc = "{ item, by, to }: `item` is nil for an empty hand. Nothing is used up." }

component "fixture" {
  doc = "A placed object, such as a torch. Clicking it returns its item to the player.",
  fields = {
    item = { type = "item" },
    on = { type = "enum", values = { "anything", "floor", "wall" }, doc = "The support it needs." },
    mounted = { type = "boolean", doc = "It drops if its support goes, or if it is buried." },
  },
}

processor "loosen" {
  run = function()
    for _, e in ipairs(world.tick() % 20 == 0 and world.query("fixture", "size") or {}) do
      local fixture, x, y = e.fixture, math.floor(e.position.x), math.floor(e.position.y)
      if
        fixture.mounted
        and defs.item[fixture.item or ""]
        and building.fault(fixture.on, x, y, e.size, e.door ~= nil)
      then
        inventory.drop(fixture.item, 1, x + 0.25, y + 0.25)
        world.destroy(e)
      end
    end
  end,
}

---@param e Entity
---@param item table
local function eat(e, item)
  local helps = item.heals > 0 and e.health.value < e.health.most
    or item.cures
    or next(item.effects or {})
  if e.energy.value > e.energy.most - 1 and not helps then
    return advise(e, tr.mark("You are not hungry"))
  end
  meals.serve(e, e, item)
  e.energy.value = math.min(e.energy.value + item.feeds, e.energy.most)
  if item.heals < 0 then
    health.drain(e, -item.heals, tr.mark("Bad food"))
  else
    e.health.value = math.min(e.health.value + item.heals, e.health.most)
  end
end

---What is in the cell that the entity points at. The animal whose label is shown comes first, but
---furniture comes before it unless the item in hand is for animals.
---@param worker Component.worker
---@param item table?
---@return Entity[]
local function within_reach(worker, item)
  local found = worker.in_reach and world.overlapping(worker.x, worker.y, 1, 1) or {}
  local labelled = worker.in_reach and sightings.pointed_at()
  if labelled and labelled.errand then
    table.insert(found, 1, labelled)
  end
  -- An animal that stands before an altar, a stone or a letter gets only what is meant for animals.
  for _, other in ipairs(husbandry.is_for_animals(item) and {} or found) do
    if other.receiver and not other.organism then
      table.insert(found, 1, other)
      break
    end
  end
  local furniture = worker.in_reach and building.fixture_at(worker.x, worker.y)
  if furniture and not husbandry.is_for_animals(item) then
    table.insert(found, 1, furniture)
  end
  return found
end

---@param e Entity
local function use_item(e)
  local worker, item = e.worker, inventory.item(e, e.inventory.chosen)
  for _, other in ipairs(within_reach(worker, item)) do
    local container = other.inventory and other.inventory.container
    if container and other ~= e and not (other.errand and husbandry.is_for_animals(item)) then
      e.inventory.opened = other
      return
    elseif other.receiver and other ~= e and not (other.fruiting and other.organism.fruit < 1) then
      return world.emit("offered", { item = item and inventory.chosen(e), by = e, to = other })
    end
  end
  if worker.in_reach and farming.is_ripe(worker.x, worker.y) then
    farming.reap(e, worker.x, worker.y)
  elseif not item then
    return
  elseif item.on_use and worker.in_reach then
    item.on_use(e, worker.x, worker.y)
  elseif item.on_use then
    item.on_use(e, math.floor(e.position.x + e.size.w / 2), math.floor(e.position.y))
  elseif (item.feeds > 0 or item.heals ~= 0) and e.energy and e.health then
    eat(e, item)
  elseif inventory.wear(e, e.inventory.chosen) then
    sound.play("wear", e)
  elseif worker.in_reach and farming.applies(item, worker.x, worker.y) then
    farming.work(e, worker.x, worker.y, true)
  elseif worker.in_reach then
    building.place(e, worker.x, worker.y, "front")
  end
end

---Handles a button press, and returns the job that continues while the button is held.
---@param e Entity
---@param layer Layer
---@return "none"|"dig"|"build"|"strike"|"charge"|"farm"
local function begin(e, layer)
  local x, y, item = e.worker.x, e.worker.y, inventory.item(e, e.inventory.chosen)
  local fixture = layer == "front" and building.uncovered_fixture(x, y)
  local there = defs.tile[world.tile(x, y, layer) or ""]
  local pet = e.worker.in_reach and combat.pet()
  local gear = pet and pet.livestock
  if layer == "back" and gear and (gear.saddled or gear.packed) and not e.rider then
    world.emit("unharnessed", { animal = pet, by = e })
    return "none"
  elseif item and item.on_release and layer == "front" then
    e.worker.charging, e.worker.charge = inventory.chosen(e), 0
    return "charge"
  elseif e.fighter and (combat.is_armed(e) or combat.target(e)) then
    return "strike"
  elseif not e.worker.in_reach then
    return "dig"
  elseif pet and husbandry.is_for_animals(item) then
    world.emit("offered", { item = inventory.chosen(e), by = e, to = pet })
    return "none"
  elseif layer == "front" and not fixture and farming.applies(item, x, y) then
    farming.work(e, x, y, true)
    return "farm"
  elseif item and item.on_use then
    item.on_use(e, x, y)
    return "none"
  elseif item and item.sows and not e.worker.target and not fixture then
    plants.sow(e, item.sows, x, y)
    return "none"
  elseif fixture and defs.item[fixture.fixture.item or ""] then
    inventory.give(e, fixture.fixture.item, 1, x + 0.25, y + 0.25)
    sound.play("pick_up", fixture)
    world.destroy(fixture)
    return "none"
  elseif
    not (item and (item.places or item.spawns))
    or there and (there.solid or there.drops)
    or e.worker.target
  then
    return "dig"
  end
  if not building.place(e, x, y, layer) and e.fighter and combat.is_holding_back(e) then
    advise(e, tr.mark("To strike it, take something else in hand"))
  end
  return item.places and building.has_hammer(e) and "build" or "none"
end

---@param e Entity
---@param layer? Layer
local function point(e, layer)
  local worker, aim_x, aim_y = e.worker, input.aim()
  local _, bottom, _, height = world.bounds()
  local dx, dy = aim_x - e.position.x - e.size.w / 2, aim_y - e.position.y - e.size.h / 2
  worker.in_reach = dx * dx + dy * dy <= worker.reach * worker.reach
    and bottom ~= nil
    and aim_y >= bottom
    and aim_y < bottom + height
  local x, y =
    math.floor(worker.in_reach and aim_x or 0), math.floor(worker.in_reach and aim_y or 0)
  local target = layer == "front" and worker.in_reach and digging.harvestable_at(e, x, y) or nil
  if layer == "front" and worker.job == "dig" and not input.pressed("use_front") and not target then
    local column, row, downward = digging.ahead(e)
    if column and row then
      x, y, worker.in_reach = column, row, true
      e.velocity.x = downward and 0 or e.velocity.x
    end
  end
  if not layer or target ~= worker.target or not target and (x ~= worker.x or y ~= worker.y) then
    worker.progress = 0
  end
  worker.x, worker.y, worker.target = x, y, target
end

---@return Layer?
local function layer_in_use()
  return (input.held("use_front") or input.pressed("use_front")) and "front"
    or (input.held("use_back") or input.pressed("use_back")) and "back"
    or nil
end

---Charges the item in hand, and calls `on_release` when the button is released. Switching items
---cancels.
---@param e Entity
---@param held boolean
---@param dt number
local function charge(e, held, dt)
  local worker = e.worker
  local item = not health.is_dead(e)
    and inventory.chosen(e) == worker.charging
    and inventory.item(e, e.inventory.chosen)
  local seconds = worker.charge + dt
  if item and held then
    worker.charge = seconds
    return
  end
  worker.job, worker.charging, worker.charge = "none", nil, 0
  if item and item.on_release then
    item.on_release(e, seconds)
  end
end

processor "work" {
  after = "controller",
  before = "physics",
  query = { "worker", "inventory", "position", "size" },
  each = function(e, dt)
    local worker, awake = e.worker, not health.is_dead(e) and not e.sleeping
    local layer = awake and layer_in_use() or nil
    point(e, layer)
    if awake and input.pressed("use_item") then
      use_item(e)
    end
    if worker.job == "charge" then
      charge(e, layer == "front" and not input.pressed("use_front"), dt)
    end
    if not layer then
      worker.job = "none"
      return
    elseif input.pressed("use_" .. layer) then
      worker.job = begin(e, layer)
    elseif worker.in_reach and worker.job == "build" then
      building.place(e, worker.x, worker.y, layer)
    elseif worker.in_reach and worker.job == "farm" then
      farming.work(e, worker.x, worker.y)
    end
    if worker.job == "strike" then
      combat.swing(e)
    elseif worker.in_reach and worker.job == "dig" then
      digging.dig(e, layer, dt)
    end
  end,
}
