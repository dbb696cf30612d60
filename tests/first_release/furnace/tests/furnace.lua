local inventory = require "survival:inventory"

---A scenario in which the player has put up a furnace and opened it.
local function with_furnace(name, run)
  scenario(name)({
    legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
    map = [[
      ........
      ........
      .@......
      ========
    ]],
    run = function(t)
      local player = world.find("player")[1]
      t:command("give furnace")
      t:command("give hammer")
      t:aim(4.5, 1.5)
      t:press("use_front")
      inventory.remove(player, "hammer")
      t:press("use_item")
      run(t, world.find("furnace")[1], player)
    end,
  })
end

---Its three slots, as text.
local function contents(e)
  local slots = {}
  for slot = 1, 3 do
    local item, count = inventory.at(e, slot)
    slots[slot] = item and count .. " " .. item or "-"
  end
  return table.concat(slots, ", ")
end

with_furnace("a Shift-click sends ore and fuel to their slots, and no more", function(t, e, player)
  inventory.add(player, "coal", 2)
  inventory.add(player, "stone", 9)
  inventory.add(player, "iron", 2)
  t:down("menu_across")
  t:step(1)
  for slot = 1, 3 do
    t:click("Slot " .. slot)
    t:step(1)
  end
  t:equal(contents(e), "2 iron, 1 coal, -")
  t:wait(4)
  t:equal(contents(e), "1 iron, 1 coal, 1 iron_bar", "it works while it is watched")
  t:click("Slot -3")
  t:step(1)
  t:equal({ inventory.count(player, "iron_bar"), inventory.count(player, "stone") }, { 1, 9 })
end)

with_furnace("it goes out with its fuel, and goes on from there with more", function(t, e)
  inventory.add(e, "meat", 1)
  inventory.add(e, "stick", 3)
  t:wait(1)
  t:ok(e.fire and e.lamp)
  t:wait(3)
  t:equal({ contents(e), e.fire, e.lamp }, { "1 meat, -, -" })
  inventory.add(e, "stick", 2)
  t:wait(1.5)
  t:equal(contents(e), "-, 1 stick, 1 cooked_meat")
end)

with_furnace("it lights nothing while there is no room for what it makes", function(t, e)
  inventory.put(e, 3, "gold_bar")
  inventory.add(e, "iron", 1)
  inventory.add(e, "coal", 1)
  t:wait(1)
  t:equal(contents(e), "1 iron, 1 coal, 1 gold_bar")
end)

with_furnace("taken back at work, it leaves all that it held", function(t, e, player)
  inventory.add(e, "iron", 3)
  inventory.add(e, "coal", 2)
  t:press("menu_back")
  t:wait(4.5)
  t:press("use_front")
  t:hold("right", 0.7)
  for item, count in pairs({ furnace = 1, iron = 2, coal = 1, iron_bar = 1 }) do
    t:equal(inventory.count(player, item), count, item)
  end
end)

with_furnace("however its stacks are moved, no ore is lost or gained", function(t, e, player)
  local slots = { -3, -2, -1, 1, 2, 3 }
  local function any()
    return slots[math.random(#slots)]
  end
  inventory.add(player, "iron", 150)
  inventory.add(player, "coal", 50)
  for _ = 1, 300 do
    t:command(("move_stack %d %d %d"):format(any(), any(), math.random(120)))
    t:command(("shift_stack %d"):format(any()))
    e.furnace.progress = e.furnace.progress + 100
    t:step(1)
    local ore = inventory.count(e, "iron") + inventory.count(player, "iron")
    t:equal(ore + inventory.count(e, "iron_bar") + inventory.count(player, "iron_bar"), 150)
  end
  t:ok(inventory.count(player, "iron_bar") > 0)
end)

scenario "one that was far away has done just as much as one that was near" {
  seed = 1,
  run = function(t)
    local far, near = world.spawn("furnace", 0, 250), world.spawn("furnace", 900, 250)
    near.anchor = {}
    for _, e in ipairs({ far, near }) do
      inventory.add(e, "copper", 5)
      inventory.add(e, "planks", 4)
    end
    t:wait(0.5)
    t:command("teleport 900")
    t:wait(9)
    t:ok(not world.alive(far))
    t:reload()
    t:command("teleport 0")
    t:step(2)
    t:equal(contents(far), "3 copper, -, 2 copper_bar")
    t:equal(
      { contents(far), far.furnace.fuel, far.furnace.progress },
      { contents(near), near.furnace.fuel, near.furnace.progress }
    )
  end,
}
