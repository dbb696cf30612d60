local inventory = require "survival:inventory"

---The player, with only these slots filled, and the inventory open.
local function open(t, filled)
  local player, slots = world.find("player")[1], {}
  for i = 1, inventory.clothing_slot(player) do
    slots[i] = filled[i] and { item = filled[i][1], count = filled[i][2] } or {}
  end
  player.inventory.slots = slots
  t:press("inventory")
  t:step(1)
  t:ok(ui.is_open("inventory"))
  return player
end

local function at(e, slot)
  local item, count = inventory.at(e, slot)
  return item and item .. " " .. count or "nothing"
end

local function tap(t, ...)
  for _, action in ipairs({ ... }) do
    t:press(action)
    t:step(2)
  end
end

local function click(t, slot, button)
  t:point("Slot " .. slot)
  tap(t, button or "menu_grab")
end

local function drag(t, from, ...)
  t:point("Slot " .. from)
  t:down("menu_grab")
  t:step(1)
  t:point(...)
  t:step(1)
  t:up("menu_grab")
  t:step(2)
end

local function on_ground(item)
  local count = 0
  for _, e in ipairs(world.query("pickup")) do
    count = count + (e.pickup.item == item and e.pickup.count or 0)
  end
  return count
end

scenario "a dragged stack moves, merges or swaps" {
  seed = 1,
  run = function(t)
    local player = open(t, { { "stone", 9 }, { "stone", 3 }, { "log", 2 } })
    drag(t, 1, "Slot 25")
    t:equal({ at(player, 1), at(player, 25) }, { "nothing", "stone 9" })
    drag(t, 2, "Slot 25")
    t:equal({ at(player, 2), at(player, 25) }, { "nothing", "stone 12" })
    drag(t, 3, "Slot 25")
    t:equal({ at(player, 3), at(player, 25) }, { "stone 12", "log 2" })
  end,
}

scenario "one click takes a stack, and another puts it down" {
  seed = 1,
  run = function(t)
    local player = open(t, { { "stone", 9 } })
    click(t, 1)
    t:equal(at(player, 1), "stone 9")
    click(t, 12)
    t:equal({ at(player, 1), at(player, 12) }, { "nothing", "stone 9" })
  end,
}

scenario "the right button takes half, and puts down one at a time" {
  seed = 1,
  run = function(t)
    local player = open(t, { { "stone", 9 } })
    click(t, 1, "menu_half")
    click(t, 2, "menu_half")
    click(t, 3)
    t:equal({ at(player, 1), at(player, 2), at(player, 3) }, { "stone 4", "stone 1", "stone 4" })
  end,
}

scenario "a Shift-click moves a stack across, or wears it" {
  seed = 1,
  run = function(t)
    local player = open(t, { { "stone", 9 }, { "wood_pick", 1 } })
    t:down("menu_across")
    click(t, 1)
    t:equal(at(player, 11), "stone 9")
    click(t, 11)
    t:equal(at(player, 1), "stone 9")
    click(t, 2)
    t:equal(at(player, inventory.tool_slot(player)), "wood_pick 1")
  end,
}

scenario "a stack is dropped outside the panel, and not on its frame" {
  seed = 1,
  run = function(t)
    local player = open(t, { { "stone", 9 } })
    drag(t, 1, 200, 42)
    t:equal({ at(player, 1), on_ground("stone") }, { "stone 9", 0 })
    t:point(200, 5)
    tap(t, "menu_half")
    t:equal({ at(player, 1), on_ground("stone") }, { "stone 8", 1 })
    tap(t, "menu_grab")
    t:equal({ at(player, 1), on_ground("stone") }, { "nothing", 9 })
  end,
}

scenario "a stack stays on the pointer over a slot that refuses it, and closing lets go of it" {
  seed = 1,
  run = function(t)
    local player = open(t, { { "stone", 9 }, { "log", 1 } })
    drag(t, 1, "Slot " .. inventory.clothing_slot(player))
    click(t, 5)
    t:equal(at(player, 5), "stone 9")
    click(t, 2)
    tap(t, "inventory", "inventory")
    click(t, 6)
    t:equal({ at(player, 2), at(player, 6) }, { "log 1", "nothing" })
  end,
}

scenario "keys alone move, split, drop and craft" {
  seed = 1,
  run = function(t)
    local player = open(t, { { "stone", 2 }, { "log", 2 } })
    tap(t, "menu_half", "menu_up", "menu_select")
    t:equal({ at(player, 1), at(player, 31) }, { "stone 1", "stone 1" })
    tap(t, "slot_4")
    t:equal(at(player, 4), "stone 1")
    tap(t, "menu_down", "menu_drop")
    t:equal(on_ground("stone"), 1)
    for _ = 1, 10 do
      tap(t, "menu_right")
    end
    tap(t, "menu_up", "menu_up", "menu_up", "menu_up", "menu_select")
    t:equal(inventory.count(player, "log"), 1)
  end,
}

scenario "what can be made is listed first, and stays under the pointer" {
  seed = 1,
  run = function(t)
    local player = open(t, { { "log", 2 } })
    t:point(350, 70)
    tap(t, "menu_grab", "menu_grab", "menu_grab")
    t:equal(inventory.count(player, "planks"), 2 * defs.recipe.planks.makes.planks)
  end,
}

scenario "the recipes scroll by the wheel, the bar and the keys" {
  seed = 1,
  run = function(t)
    local function planks_are_hidden()
      t:fails(function()
        t:point("Craft planks")
      end, "scrolled out of sight")
    end
    open(t, { { "log", 2 } })
    tap(t, "next_slot")
    planks_are_hidden()
    tap(t, "previous_slot")
    t:point("Craft planks")
    t:point(462, 220)
    tap(t, "menu_grab")
    planks_are_hidden()
    tap(t, "inventory", "inventory")
    t:point("Craft planks")
    t:step(1)
    for _ = 1, 7 do
      tap(t, "menu_down")
    end
    planks_are_hidden()
  end,
}

scenario "the inventory screen lets go of a chest, so that a Shift-click stays at home" {
  seed = 1,
  run = function(t)
    local other = world.spawn("view", 0, 0, { camera = false, inventory = {} })
    world.find("player")[1].inventory.opened = other
    local player = open(t, { { "stone", 9 } })
    t:down("menu_across")
    click(t, 1)
    t:equal({ at(player, 11), at(other, 1) }, { "stone 9", "nothing" })
  end,
}

scenario "panels that are only looked at leave the world as it is" {
  seed = 1,
  run = function(t)
    open(t, { { "stone", 9 } })
    local before = world.hash()
    click(t, 1)
    tap(t, "next_slot", "menu_down", "menu_right")
    t:equal(world.hash(), before)
  end,
}

scenario "a click on the hotbar chooses that slot" {
  seed = 1,
  run = function(t)
    t:step(1)
    t:point("Hotbar 4")
    tap(t, "menu_grab")
    t:equal(world.find("player")[1].inventory.chosen, 4)
  end,
}

scenario "the map remembers each stretch that was seen, across a save" {
  seed = 1,
  run = function(t)
    t:step(1)
    t:command("teleport 64")
    t:step(1)
    t:command("teleport 1600")
    t:step(1)
    t:reload()
    local ranges = world.root.explored.ranges
    t:equal(#ranges, 2)
    t:ok(ranges[1].from < 0)
    t:equal({ ranges[1].to, ranges[2].from, ranges[2].to }, { 128, 1552, 1664 })
    tap(t, "map", "menu_down", "menu_down", "menu_left")
    t:ok(ui.is_open("map"))
    tap(t, "map")
    t:ok(not ui.is_open("map"))
  end,
}

scenario "the map remembers the way underground, on either side of the start" {
  seed = 1,
  run = function(t)
    for _, x in ipairs({ -8, 12 }) do
      for y = 21, 24 do
        world.set_tile(x, y, nil)
      end
      t:command(("teleport %d 21"):format(x))
      t:step(1)
    end
    t:reload()
    local depths = world.root.explored.depths
    t:equal({ depths[-2], depths[2], depths[0] or 0 }, { 1 << 4, 1 << 4, 0 })
    tap(t, "map")
  end,
}

scenario "the hints follow what the player has done" {
  seed = 1,
  run = function(t)
    local player = world.find("player")[1]
    t:command("teleport 0 " .. world.surface(0) + 12)
    for x = -1, 8 do -- a level path, clear of whatever the animals dig and build
      world.set_tile(x, player.position.y - 1, "bedrock")
    end
    player.inventory.slots = {}
    t:wait(3)
    t:equal(world.root.hints.step, 1)
    t:hold("right", 0.5)
    t:equal(world.root.hints.step, 2)
    inventory.add(player, "log", 1)
    t:wait(1)
    t:equal(world.root.hints.step, 3)
    inventory.add(player, "wood_pick", 1)
    t:wait(1)
    t:equal(world.root.hints.step, 5)
  end,
}

scenario "every hint and every menu can be drawn" {
  seed = 1,
  run = function(t)
    for step = 1, #require("survival:hud_hints").LIST + 1 do
      world.root.hints = { step = step }
      t:step(1)
    end
    for name in ("title new_game load_game help about pause_menu core_keys"):gmatch("%S+") do
      ui.open(name)
      t:step(1)
      t:ok(ui.is_open(name))
      ui.close(name)
    end
  end,
}

scenario "death shows its screen, from which a new run begins" {
  seed = 1,
  run = function(t)
    world.find("player")[1].health = { value = 0, cause = "Drowning", since = 0 }
    t:wait_until(function()
      return ui.is_open("death")
    end, 3)
    tap(t, "menu_select", "inventory")
    t:ok(world.root.run.over, "a key that was being pressed anyway does nothing")
    t:ok(not ui.is_open("inventory"))
    t:wait(1)
    t:click("Begin again")
    t:step(2)
    t:ok(not ui.is_open("death"))
    t:ok(world.find("player")[1].health.value > 0)
  end,
}
