-- The state hash is the same in any process, at any optimisation, and across a save.

local support = require "support"
local case, run, equal = support.case, support.run, support.equal

local UNOPTIMISED = assert(os.getenv("LOAM_UNOPTIMISED"), "set LOAM_UNOPTIMISED to a -O0 build")
local TICKS = 900

local function hash(target, ticks, more)
  local words = { "play", target, "--headless", "--hash", "--ticks", ticks }
  for key, word in pairs(more or {}) do
    words[type(key) == "number" and 6 + key or key] = word
  end
  return assert(run(0, words):match("(%x+)\n$"))
end

local targets = { bustle = support.root .. "/tests/packs/bustle" }
for name in require("lfs").dir(support.root .. "/worlds/platformer") do
  targets[name] = name:find("%.lua$") and support.root .. "/worlds/platformer/" .. name or nil
end

for name, target in pairs(targets) do
  case(name .. " has one hash in separate processes, at -O0, and with saves on the way", function()
    local straight = hash(target, TICKS)
    equal(hash(target, TICKS), straight)
    equal(hash(target, TICKS, { program = UNOPTIMISED }), straight)
    assert(hash(target, 137, { "--save", "a.save" }) ~= straight)
    hash(target, 1, { "--save", "a.save", program = UNOPTIMISED })
    equal(hash(target, TICKS - 138, { "--save", "a.save", "--autosave", 100 }), straight)
  end)
end

case("the seed decides the hash", function()
  local first = hash(targets.bustle, 60, { "--seed", 1 })
  equal(hash(targets.bustle, 60, { "--seed", 1 }), first)
  assert(hash(targets.bustle, 60, { "--seed", 2 }) ~= first)
end)

case("drawing changes nothing", function()
  equal(hash(targets.bustle, 60, { "--screenshot", "a.png" }), hash(targets.bustle, 60))
end)

support.main()
