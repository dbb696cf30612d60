local inventory = require "inventory"

local HOTBAR = 10

component "inventory" {
  doc = "Slots of items. The first ten are the hotbar.",
  fields = {
    size = { type = "integer", default = 40, min = 1, max = 1000, doc = "How many slots." },
    slots = { type = "table", doc = "Each has an item and a count, or is empty." },
    chosen = { type = "integer", default = 1, min = 1, doc = "The slot in hand." },
  },
}

component "pickup" {
  doc = "Goes into the inventory of whoever touches it.",
  fields = { item = { type = "item" }, count = { type = "integer", default = 1, min = 0 } },
}

---@param holder Entity
---@param dropped Entity
local function pick_up(holder, dropped)
  local left = inventory.add(holder, dropped.pickup.item, dropped.pickup.count)
  dropped.pickup.count = left
  if left == 0 then
    sound.play("pick_up", holder)
    world.destroy(dropped)
  end
end

collision "pick_up" { who = "inventory", touches = "pickup", on_enter = pick_up, on_stay = pick_up }

for slot = 1, HOTBAR do
  action("slot_" .. slot) { keys = { tostring(slot % 10) } }
end

action "next_slot" { mouse = { "wheel_down" }, gamepad = { "right_shoulder" } }
action "previous_slot" { mouse = { "wheel_up" }, gamepad = { "left_shoulder" } }

processor "hotbar" {
  query = { "inventory", "controller" },
  each = function(e)
    local step = (input.pressed("next_slot") and 1 or 0)
      - (input.pressed("previous_slot") and 1 or 0)
    e.inventory.chosen = (e.inventory.chosen + step - 1) % HOTBAR + 1
    for slot = 1, HOTBAR do
      e.inventory.chosen = input.pressed("slot_" .. slot) and slot or e.inventory.chosen
    end
  end,
}

command "give" {
  doc = "give ITEM [N]: puts some in the player's inventory.",
  takes = { "item" },
  run = function(item, count)
    for _, e in ipairs(world.query("inventory", "controller")) do
      inventory.add(e, item, count)
    end
  end,
}
