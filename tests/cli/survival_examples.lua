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

local function with(mods, ...)
  local words = { ... }
  for name in mods:gmatch("%S+") do
    words[#words + 1] = "--mod=" .. EXAMPLES .. name
  end
  return run(0, words)
end

case("the four work together, and keep no state in Lua", function()
  local furnace = EXAMPLES .. "furnace"
  support.lacks(with("cobalt chest bow", "check", furnace), "warning")
  has(
    with("cobalt chest bow", "test", furnace, "--filter=together", "--reload-every=25"),
    "1 passed"
  )
end)

case(
  "what is in a chest or a furnace outlasts the absence of either's mod, or the ore's",
  function()
    support.write("count/scripts/a.lua", COUNT)
    local function play(mods, ...)
      return with(mods, "play", "survival", "--headless", "--save=a.save", "--mod=count", ...)
    end
    play(
      "cobalt chest furnace",
      "--seed=1",
      "--ticks=5",
      "--exec=spawn chest 3 250",
      "--exec=spawn furnace 6 250",
      "--exec=stock chest cobalt 7",
      "--exec=stock furnace cobalt 2",
      "--exec=stock furnace coal 1"
    )
    play("chest furnace", "--ticks=5")
    play("", "--ticks=5")
    local counts = { "--exec=count chest cobalt", "--exec=count furnace cobalt" }
    has(play("cobalt chest furnace", "--ticks=0", table.unpack(counts)), "7 cobalt\n2 cobalt")
    play("cobalt chest furnace", "--ticks=480")
    has(play("cobalt furnace", "--ticks=0", "--exec=count furnace cobalt_bar"), "2 cobalt_bar")
  end
)

support.main()
