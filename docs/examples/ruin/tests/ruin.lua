local inventory = require "survival:inventory"

scenario "the gate stands in the land, and its chest has the tolls" {
  world = "survival:land",
  run = function(t)
    local gate
    for _, site in ipairs(world.structures(-3000, 3000)) do
      gate = site.name == "old_gate" and site or gate
    end
    t:command(("teleport %d %d"):format(gate.x, gate.y))
    t:wait(1)
    t:ok(world.root.discoveries.found.old_gate)
    local chest = world.overlapping(gate.left, gate.bottom, gate.width, 5, "inventory")[1]
    t:near(inventory.count(chest, "gold_bar"), 3, 1)
  end,
}
