local inventory = require "survival:inventory"

---A scenario in which the player has put up a hive and opened it.
local function with_hive(name, run)
  scenario(name)({
    legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
    map = [[
      ......
      .@....
      ======
    ]],
    run = function(t)
      t:command("give beehive")
      t:aim(4.5, 1.5)
      t:press("use_front")
      t:press("use_item")
      run(t, world.find("beehive")[1], world.find("player")[1])
    end,
  })
end

with_hive("it takes only sweet things, and makes honey of them", function(t, e, player)
  inventory.add(player, "stone", 9)
  inventory.add(player, "fruit", 4)
  t:down("menu_across")
  t:step()
  for slot = 1, 2 do
    t:click("Slot " .. slot)
    t:step()
  end
  t:equal({ inventory.count(e, "stone"), inventory.count(e, "fruit") }, { 0, 4 })
  world.pass_time(1000)
  t:step()
  t:equal({ inventory.count(e, "fruit"), e.comb.cells }, { 0, 1 })
  t:click("Slot -2")
  t:step()
  t:equal(inventory.count(player, "honey"), 1)
end)

with_hive("the bees rest while there is no room for honey", function(t, e)
  inventory.put(e, 2, "honey", 30)
  inventory.add(e, "berries", 9)
  world.pass_time(1000)
  t:step()
  t:equal({ inventory.count(e, "berries"), e.comb.worked }, { 9, 0 })
end)

scenario "a hive that was far away has done just as much as one that was near" {
  seed = 1,
  run = function(t)
    local far, near = world.spawn("beehive", 0, 250), world.spawn("beehive", 900, 250)
    near.anchor = {}
    inventory.add(far, "berries", 20)
    inventory.add(near, "berries", 20)
    t:command("teleport 900")
    t:step(2)
    world.pass_time(130)
    t:wait(1)
    t:ok(not world.alive(far))
    t:command("teleport 0")
    t:step(2)
    t:equal({ inventory.count(far, "honey"), far.comb.cells }, { 1, 1 })
    t:near(far.comb.worked, near.comb.worked, 0.02)
  end,
}
