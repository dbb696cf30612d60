-- The inventory component, picking up items, the hotbar, and the commands that move and craft
-- items.

local blocks = require "blocks"
local farming = require "farming"
local health = require "health"
local inventory = require "inventory"
local plants = require "plants"

local HOTBAR = inventory.HOTBAR

---GATHERING is the pick-up range in tiles, and THROW the speed of a dropped stack.
local GATHERING, THROW = 3, 6

---The most times that one command crafts a recipe.
local MOST_CRAFTS = 99

component "inventory" {
  doc = "Slots of items. The first ten are the hotbar. The items drop if the entity is destroyed.",
  fields = {
    size = { type = "integer", default = 40, min = 1, max = 1000, doc = "How many slots." },
    wears = { type = "boolean", doc = "Adds two equipment slots: a tool, and clothing." },
    slots = { type = "table", doc = "Each has an item and a count, or is empty." },
    chosen = { type = "integer", default = 1, min = 1, doc = "The slot in hand." },
    opened = { type = "entity", doc = "An open container. Commands call its slots -1, -2 and on." },
    container = { type = "container", doc = "If set, the player can open this inventory." },
  },
  on_remove = inventory.spill,
}

component "pickup" {
  doc = "Items on the ground. They go to a player who touches them.",
  fields = {
    item = { type = "item" },
    count = { type = "integer", default = 1, min = 0 },
    discarded = { type = "boolean", doc = "Only the pick_up action collects them, not touch." },
  },
}

---@param holder Entity
---@param dropped Entity
local function pick_up(holder, dropped)
  local pickup = dropped.pickup
  if not defs.item[pickup.item or ""] or health.is_dead(holder) then
    return
  end
  local left = inventory.add(holder, pickup.item, pickup.count)
  if left < pickup.count then
    sound.play("pick_up", holder)
  end
  pickup.count = left
  if left == 0 then
    world.destroy(dropped)
  end
end

---@param holder Entity
---@param dropped Entity
local function touch(holder, dropped)
  if not dropped.pickup.discarded then
    pick_up(holder, dropped)
  end
end

collision "pick_up" {
  who = { "inventory", "controller" },
  touches = "pickup",
  on_enter = touch,
  on_stay = touch,
}

action "pick_up" { keys = { "left ctrl", "right ctrl" }, gamepad = { "b" } }

---@param e Entity
---@param middle integer
---@param feet integer
local function forage(e, middle, feet)
  for x = middle - 2, middle + 2 do
    for y = feet - 1, feet + 2 do
      local tile = defs.tile[world.tile(x, y) or ""]
      if farming.is_ripe(x, y) then
        farming.reap(e, x, y)
      elseif tile and tile.forage then
        blocks.harvest(e, x, y)
        sound.play("pick_up", x + 0.5, y + 0.5)
      end
    end
  end
end

processor "gather" {
  query = { "inventory", "controller", "position", "size" },
  each = function(e)
    if not (input.held("pick_up") or input.pressed("pick_up")) or health.is_dead(e) then
      return
    end
    local x, y = e.position.x + e.size.w / 2 - GATHERING, e.position.y + e.size.h / 2 - GATHERING
    for _, other in ipairs(world.overlapping(x, y, 2 * GATHERING, 2 * GATHERING)) do
      if other.pickup then
        pick_up(e, other)
      elseif other.fruiting and other.organism then
        plants.pick(e, other)
      end
    end
    forage(e, math.floor(x + GATHERING), math.floor(e.position.y))
  end,
}

for slot = 1, HOTBAR do
  action("slot_" .. slot) { keys = { tostring(slot % 10) } }
end

action "next_slot" { mouse = { "wheel_down" }, gamepad = { "right_shoulder" } }
action "previous_slot" { mouse = { "wheel_up" }, gamepad = { "left_shoulder" } }

processor "hotbar" {
  before = "work",
  query = { "inventory", "controller" },
  each = function(e)
    local step = (input.pressed("next_slot") and 1 or 0)
      - (input.pressed("previous_slot") and 1 or 0)
    local chosen = e.inventory.chosen + step
    for slot = 1, HOTBAR do
      chosen = input.pressed("slot_" .. slot) and slot or chosen
    end
    e.inventory.chosen = (chosen - 1) % math.min(HOTBAR, e.inventory.size) + 1
  end,
}

---Defines a command that acts on the living player. Panels may send stale arguments, so invalid
---ones are ignored.
---@param name string
---@param doc string
---@param run fun(player: Entity, ...: any)
---@param takes? string[]
local function player_command(name, doc, run, takes)
  command(name) {
    doc = name .. " " .. doc,
    takes = takes,
    run = function(...)
      local player = world.query("inventory", "controller", "position")[1]
      if player and not health.is_dead(player) then
        run(player, ...)
      end
    end,
  }
end

---@param value any
---@return integer whole 0 if it is not a whole number
local function whole(value)
  return math.type(value) and math.tointeger(value) or 0
end

---@param player Entity
---@return Entity?
local function opened_by(player)
  local opened = player.inventory.opened
  return opened and opened ~= player and opened.inventory and opened or nil
end

---@param player Entity
---@param number any
---@return Entity holder
---@return integer slot
local function locate(player, number)
  local opened, slot = opened_by(player), whole(number)
  if opened and slot < 0 then
    return opened, -slot
  end
  return player, slot
end

player_command("choose_slot", "N: takes that slot of the hotbar in hand.", function(player, slot)
  if whole(slot) >= 1 and whole(slot) <= math.min(HOTBAR, player.inventory.size) then
    player.inventory.chosen = whole(slot)
  end
end)

player_command("move_stack", "FROM TO [COUNT]: merges or swaps.", function(player, from, to, count)
  local source, i = locate(player, from)
  local target, j = locate(player, to)
  if inventory.move(source, i, target, j, count ~= nil and whole(count) or nil) then
    sound.play(j > target.inventory.size and "wear" or "shuffle", player)
  end
end)

player_command("shift_stack", "FROM: equips or transfers a stack.", function(player, from)
  local source, i = locate(player, from)
  local opened, size, item = opened_by(player), player.inventory.size, inventory.at(source, i)
  if not item then
    return
  elseif source ~= player or i > size then
    inventory.spread(source, i, player, 1, size)
  elseif opened then
    inventory.spread(player, i, opened, 1, opened.inventory.size)
  elseif inventory.wear(player, i) then
    return sound.play("wear", player)
  elseif i <= HOTBAR then
    inventory.spread(player, i, player, HOTBAR + 1, size)
  else
    inventory.spread(player, i, player, 1, HOTBAR)
  end
  sound.play("shuffle", player)
end)

player_command("drop_stack", "FROM [COUNT]: drops a stack or part.", function(player, from, count)
  local source, i = locate(player, from)
  local item, held = inventory.at(source, i)
  local taken = defs.item[item or ""]
    and inventory.take(source, i, count == nil and held or whole(count))
  if item and taken and taken > 0 then
    local dropped = inventory.drop(item, taken, player.position.x + 0.1, player.position.y + 0.8)
    local way = player.facing and player.facing.direction == "left" and -1 or 1
    dropped.pickup.discarded, dropped.velocity = true, { x = way * THROW, y = THROW }
    sound.play("swing", player)
  end
end)

player_command("craft", "RECIPE [N]: crafts the recipe, up to N times.", function(player, name, n)
  local is_known = type(name) == "string" and defs.recipe[name] ~= nil
  for turn = 1, is_known and math.min(whole(n or 1), MOST_CRAFTS) or 0 do
    if not inventory.craft(player, name) then
      break
    elseif turn == 1 then
      sound.play("craft", player)
    end
    world.emit("crafted", { recipe = name, by = player })
  end
end, { "recipe" })

event "crafted" { doc = "{ recipe, by }: the player has made something." }

handler "take_up_pick" {
  doc = "A new pick goes into the tool slot, if it digs faster than what is there.",
  event = "crafted",
  run = function(made)
    local player, makes = made.by, defs.recipe[made.recipe].makes
    for slot = 1, inventory.tool_slot(player) and player.inventory.size or 0 do
      local item, worn =
        inventory.item(player, slot), inventory.item(player, inventory.tool_slot(player))
      local made_here = makes and makes[inventory.at(player, slot)]
      if item and made_here and item.digs > (worn and worn.digs or 1) then
        inventory.wear(player, slot)
      end
    end
  end,
}

player_command("give", "ITEM [N]: adds items to the inventory.", function(player, item, count)
  assert(type(item) == "string", "write give ITEM [N]")
  inventory.add(player, item, count)
end, { "item" })

processor "slide" {
  doc = "Stops dropped items from sliding once they land.",
  query = { "pickup", "body", "velocity" },
  set = { ["velocity.x"] = "select(body.on_ground, 0, velocity.x)" },
}

processor "follow_renames" {
  doc = "Once a second, gives items from an older save the names that they have now.",
  run = function()
    for _, e in ipairs(world.tick() % 60 == 1 and world.query("inventory") or {}) do
      inventory.follow_renames(e)
    end
  end,
}
