-- The state hash is the same in any process, from either compiler at any optimisation, and across
-- a save.

local support = require "support"
local case, run, equal = support.case, support.run, support.equal

local UNOPTIMISED =
  assert(os.getenv("LOAM_UNOPTIMISED"), "set LOAM_UNOPTIMISED to another compiler's -O0 build")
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
  case(
    name .. " has one hash in any process, from each compiler, and with saves on the way",
    function()
      local straight = hash(target, TICKS)
      equal(hash(target, TICKS), straight)
      equal(hash(target, TICKS, { program = UNOPTIMISED }), straight)
      assert(hash(target, 137, { "--save", "a.save" }) ~= straight)
      hash(target, 1, { "--save", "a.save", program = UNOPTIMISED })
      equal(hash(target, TICKS - 138, { "--save", "a.save", "--autosave", 100 }), straight)
    end
  )
end

case("Wildmark's land, animals and weather have one hash from each compiler", function()
  local straight = hash("survival", 240, { "--seed", 5 })
  equal(hash("survival", 240, { "--seed", 5, program = UNOPTIMISED }), straight)
end)

case("evolution takes the same course with each compiler", function()
  local function census(program)
    local words = { "evolve", "survival", "--seed", 2, "--days", 10, "--census", "a.csv" }
    words.program = program
    run(0, words)
    return support.read("a.csv")
  end
  assert(census() == census(UNOPTIMISED), "the censuses differ")
end)

case("noise, waves and powers in formulas give the same bits with each compiler", function()
  support.write(
    "sums/scripts/a.lua",
    [[
      component "sums" { fields = { noise = 0, waves = 0, powers = 0 } }
      assemblage "probe" { sums = {} }
      game "sums" {
        on_start = function()
          for i = -150, 150 do
            world.spawn("probe", i * i * i * 300.7, math.random() * 100)
          end
        end,
      }
      processor "sum" {
        query = { "sums", "position" },
        set = {
          ["sums.noise"] = "noise('a', position.x / 7, position.y + sums.noise)",
          ["sums.waves"] = "lerp(sin(position.x + sums.waves), cos(position.y), sums.noise)",
          ["sums.powers"] = "(exp(sums.waves) + position.y ^ sums.noise + sqrt(sums.powers)) % 9",
        },
      }
    ]]
  )
  support.write("sums/pack.lua", 'return { name = "sums", version = "1.0", api = 1 }')
  local straight = hash("sums", 20)
  equal(hash("sums", 20, { program = UNOPTIMISED }), straight)
  assert(hash("sums", 20, { "--seed", 1 }) ~= straight)
end)

case("the seed decides the hash", function()
  local first = hash(targets.bustle, 60, { "--seed", 1 })
  equal(hash(targets.bustle, 60, { "--seed", 1 }), first)
  assert(hash(targets.bustle, 60, { "--seed", 2 }) ~= first)
end)

case("drawing changes nothing", function()
  equal(hash(targets.bustle, 60, { "--screenshot", "a.png" }), hash(targets.bustle, 60))
end)

support.main()
