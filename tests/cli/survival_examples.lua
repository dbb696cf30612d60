-- The example mods of the survival game, together and coming and going.

local support = require "support"
local case, run, has = support.case, support.run, support.has

local EXAMPLES = support.root .. "/docs/examples/"

local COUNT = [[
command "count" { run = function(holder, item)
  print(require("survival:inventory").count(world.find(holder)[1], item) .. " " .. item)
end }
command "stock" { run = function(holder, item, count)
  require("survival:inventory").add(world.find(holder)[1], item, count)
end }]]

local TOGETHER = [[
local inventory = require "survival:inventory"

scenario "cobalt is smelted and made into a boomerang, and a mimic swallows honey" {
  legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
  map = ".\n.\n.@\n==================",
  run = function(t)
    local player, furnace = world.find("player")[1], world.spawn("furnace", 3, 1)
    inventory.add(furnace, "cobalt", 2)
    inventory.add(furnace, "coal", 1)
    world.pass_time(8)
    t:step()
    t:ok(inventory.move(furnace, 3, player, 2))
    t:command("give boomerang")
    t:command("craft cobalt_boomerang")
    local target = world.spawn("view", 8, 1, { camera = false, size = { h = 2 }, health = {} })
    t:aim(8, 1.85)
    t:hold("use_front", 0.6)
    t:wait(1.5)
    t:equal(target.health.value, 100 - 2 * 26)
    local mimic = world.spawn("mimic", 12, 1)
    inventory.drop("honey", 2, 10, 1)
    t:wait(1.5)
    t:equal(inventory.count(mimic, "honey"), 2)
  end,
}]]

local function with(mods, ...)
  local words = { ... }
  for name in mods:gmatch("%S+") do
    words[#words + 1] = "--mod=" .. EXAMPLES .. name
  end
  return run(0, words)
end

case("the four work together", function()
  support.lacks(with("cobalt mimic beehive", "check", EXAMPLES .. "boomerang"), "warning")
  support.write(
    "all/pack.lua",
    'return { api = 1, depends = { "survival", "cobalt", "mimic", "beehive", "boomerang" } }'
  )
  support.write("all/tests/together.lua", TOGETHER)
  has(with("cobalt mimic beehive boomerang", "test", "all", "--reload-every=40"), "1 passed")
end)

case("what is in a container outlasts the absence of its mod, or of the item's", function()
  support.write("count/scripts/a.lua", COUNT)
  local function play(mods, ...)
    return with(mods, "play", "survival", "--headless", "--save=a.save", "--mod=count", ...)
  end
  local all = "cobalt mimic beehive"
  play(
    all,
    "--seed=1",
    "--ticks=5",
    "--exec=spawn mimic 3 250",
    "--exec=spawn beehive 6 250",
    "--exec=stock mimic cobalt 7",
    "--exec=stock beehive berries 14"
  )
  play("mimic beehive", "--ticks=5")
  play("", "--ticks=5")
  local counts = { "--exec=count mimic cobalt", "--exec=count beehive berries" }
  has(play(all, "--ticks=0", table.unpack(counts)), "7 cobalt\n14 berries")
  play(all, "--ticks=2", "--exec=world.pass_time(300)")
  has(play("beehive", "--ticks=0", "--exec=count beehive honey"), "2 honey")
end)

support.main()
