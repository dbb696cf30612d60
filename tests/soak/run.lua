-- Runs one of the random users for soak.c, frame by frame, and reports on memory and on what it
-- reached. A game's length is in ticks, and the editor's in frames.

for _, name in ipairs({ "user", "player" }) do
  package.loaded[name] = dofile(("%s/tests/soak/%s.lua"):format(os.getenv("SOAK_SOURCE"), name))
end

local native = require "native"
local player = require "player"
local user = require "user"

local run = {}
package.loaded.run = run

local SAMPLES, PICTURE_FRAMES, PIXEL_FRAMES, MOST_FAULTS = 25, 10, 200, 10

-- A reload or a load would wipe out any growth, so this share of a game's run has neither.
local CALM_FROM, CALM_TO = 0.4, 0.8

-- Shorter runs are still filling their caches. Each part on the shelf keeps a little in memory.
local LONG_RUN, SLACK_BYTES, PART_BYTES = 50000, 1e6, 1e3

local target, length, seed, habits, life
local frames, faults, samples, calm_samples = 0, 0, {}, {}

local function go_on()
  while true do
    habits.step()
  end
end

function run.start(words)
  target, length, seed = words[1], math.tointeger(words[2]), math.tointeger(words[3] or 1)
  assert(length and seed, "the length and the seed are whole numbers")
  math.randomseed(seed)
  habits = dofile(("%s/tests/soak/%s.lua"):format(os.getenv("SOAK_SOURCE"), target))
  life = coroutine.create(function()
    user.resize({ 1920, 1080 })
    habits.begin()
    go_on()
  end)
  player.install(target)
end

local function sample(done)
  collectgarbage()
  local lua, sizes = user.spy("memory"), user.drive("measure")
  local status <close> = assert(io.open("/proc/self/status"))
  local resident = status:read("a"):match("VmRSS:%s*(%d+)") * 1024
  samples[#samples + 1] = { Lua = lua, C = sizes.heap - lua, parts = sizes.parts }
  calm_samples[#calm_samples + 1] = user.orders.calm and samples[#samples] or nil
  print(
    ("%8d%s  C %6.2f MB  Lua %5.2f MB  resident %5.1f MB  %4d parts %5d handles  %016x"):format(
      done,
      user.orders.calm and " calm" or "     ",
      (sizes.heap - lua) / 1e6,
      lua / 1e6,
      resident / 1e6,
      sizes.parts,
      sizes.handles,
      sizes.hash
    )
  )
  io.stdout:flush()
end

local function fault(text)
  faults = faults + 1
  print(("FAULT at tick %d, frame %d: %s"):format(user.facts.ticks, frames, text))
end

-- Memory rises and falls with what is in view, so the least of late is held to the most of early.
local function check_growth(list, stretch)
  local third = #list // 3
  for _, heap in ipairs(third > 0 and { "C", "Lua" } or {}) do
    local early, late = 0, math.huge
    for i = 1, third do
      early, late = math.max(early, list[i][heap]), math.min(late, list[#list + 1 - i][heap])
    end
    if late - early > SLACK_BYTES + PART_BYTES * math.max(list[#list].parts - list[1].parts, 0) then
      fault(("the %s heap grew by %.1f MB over %s"):format(heap, (late - early) / 1e6, stretch))
    end
  end
end

local function report()
  print(("%s, seed %d: %d ticks in %d frames"):format(target, seed, user.facts.ticks, frames))
  for heading, counts in native.deterministic.pairs(user.tally) do
    local items = {}
    for name, count in native.deterministic.pairs(counts) do
      items[#items + 1] = name .. " " .. count
    end
    print(("%s: %s"):format(heading, table.concat(items, ", ")))
  end
end

function run.frame(facts)
  local orders, done = user.orders, target == "editor" and frames or facts.ticks
  if orders.stop then
    return orders
  end
  user.facts, frames, orders.reload = facts, frames + 1, false
  orders.calm = target ~= "editor" and done >= CALM_FROM * length and done < CALM_TO * length
  orders.ticks = math.random(3) == 1 and math.random(6) or 6
  orders.pixels, orders.show = orders.show or frames % PIXEL_FRAMES == 0, false
  orders.picture = orders.pixels or frames % PICTURE_FRAMES == 0
  for _, name in ipairs(facts.cues) do
    user.count("sounds and particles", name)
  end
  if player.screen() then
    user.count("frames of screens", player.screen())
  end
  if done >= (#samples + 1) * length / SAMPLES and facts.editing == (target == "editor") then
    sample(done)
  end

  if facts.failure then
    fault(facts.failure)
  end
  if facts.tool_failed then
    fault("the tool over the window has failed")
  end
  local ran, problem = coroutine.resume(life)
  if not ran then
    fault(debug.traceback(life, problem))
    life = coroutine.create(go_on)
  end
  orders.stop = faults >= MOST_FAULTS or done >= length
  if orders.stop and done >= LONG_RUN then
    check_growth(samples, "the run")
    check_growth(calm_samples, "the calm")
  end
  if orders.stop then
    report()
    assert(faults == 0, "there were faults")
  end
  return orders
end
