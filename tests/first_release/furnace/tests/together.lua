-- From docs/examples: loam test furnace --mod cobalt --mod chest --mod bow

local inventory = require "survival:inventory"

if not (packs.cobalt and packs.chest and packs.bow) then
  return
end

scenario "together, cobalt is dug, smelted, made into arrows, shot and put away" {
  legend = {
    ["="] = { tile = "bedrock" },
    ["@"] = { spawn = "player" },
    c = { tile = "cobalt" },
    F = { spawn = "furnace" },
    C = { spawn = "chest" },
  },
  map = [[
    ..............
    ..............
    .F..c@.C......
    ==============
  ]],
  run = function(t)
    local player, chest = world.find("player")[1], world.find("chest")[1]
    local function use(x, ...)
      t:aim(x, 1.5)
      t:press("use_item")
      for _, line in ipairs({ ... }) do
        t:command(line)
      end
      t:press("menu_back")
      t:step(2)
    end

    t:command("give iron_pick")
    t:command("give log")
    t:aim(4.5, 1.5)
    t:hold("use_front", 0.8)
    use(1.5, "shift_stack 2", "shift_stack 3")
    t:wait(4)
    use(1.5, "shift_stack -3")
    t:equal(inventory.count(player, "cobalt_bar"), 1)

    for _, line in ipairs({ "give bow", "give arrow 4", "craft cobalt_arrow", "choose_slot 3" }) do
      t:command(line)
    end
    local target = world.spawn("view", 12, 1, { camera = false, size = { h = 2 }, health = {} })
    t:aim(12.5, 2)
    t:hold("use_front", 0.8)
    t:wait(0.3)
    t:equal(target.health.value, 55)

    use(7.5, "shift_stack 2")
    t:equal({ inventory.count(chest, "cobalt_arrow"), world.count("dropped_item") }, { 3, 1 })
  end,
}
