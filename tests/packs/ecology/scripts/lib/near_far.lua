-- Runs the same ecosystem twice from the same state: with bodies for all, and with none.

local lab = require "lab"

local near_far = {}

local WIDEST = 3000
local POPULATIONS = { "animal", "prowler", "delver", "tree", "bush" }
local EVENTS = { "births", "age", "hunger", "fight", "hunt" }

---@class Plan
---@field days number
---@field day_length number
---@field ecosystems? integer

---@param nth integer
---@return integer left
---@return integer right of the nth narrow ecosystem to the right
local function narrow_one(nth)
  local left, right = 0, 0
  for _ = 1, nth do
    repeat
      left, right = life.borders(right)
    until right - left <= WIDEST
  end
  return left, right
end

---@param t any
---@param plan Plan
---@param near boolean
---@param nth integer which ecosystem
---@param sums table<string, number> gains its mean populations, and the animals' births and deaths
---@param hours table<string, number> gains the animals' time in each behaviour
---@return table start the animals' census as it began
local function run(t, plan, near, nth, sums, hours)
  world.load()
  t:step()
  world.destroy(world.find("player")[1])
  world.root.ecology.day_length = plan.day_length
  local left, right = narrow_one(nth)
  local lookout = world.spawn("lookout", left, 100, { anchor = { radius = 1 } })
  t:step()
  t:step(2)
  local start = life.census("animal", left)
  lookout.position.x, lookout.anchor.radius = (left + right) / 2, (right - left) / 2 - 1
  t:step()

  local function add(figure, amount)
    sums[figure] = (sums[figure] or 0) + amount
  end
  local function add_events(sign)
    local census = life.census("animal", left)
    add("births", sign * census.births)
    for cause, count in pairs(census.deaths) do
      add(cause, sign * count)
    end
    for name, spent in pairs(census.hours) do
      hours[name] = (hours[name] or 0) + sign * spent
    end
  end

  add_events(-1)
  local samples = 4 * plan.days
  for _ = 1, samples do
    for _ = 1, near and 6 or 0 do
      lab.watch(t, plan.day_length / 24 - 2 / 60)
      lab.hurry(t, 1)
    end
    lab.leap(t, near and 0 or 1 / 4)
    for _, species in ipairs(POPULATIONS) do
      add(species, life.census(species, left).population / samples)
    end
  end
  add_events(1)
  return start
end

---No behaviour may fill over 40% of the time, and eight must fill 1%.
---@param t any
---@param hours table<string, number>
local function check_variety(t, hours)
  local all, most, common = 0, 0, 0
  for _, spent in pairs(hours) do
    all, most = all + spent, math.max(most, spent)
  end
  for _, spent in pairs(hours) do
    common = common + (spent >= all / 100 and 1 or 0)
  end
  print(("near: %d behaviours fill 1%%, and the commonest %.0f%%"):format(common, 100 * most / all))
  t:ok(most <= 0.4 * all and common >= 8, "the animals do many things")
end

---Populations must agree within a tenth. Counts of births and deaths must within a quarter, plus
---what chance alone would explain: twice the root of their sum.
---@param t any
---@param plan Plan
function near_far.compare(t, plan)
  local far, near, hours = {}, {}, {}
  for nth = 1, plan.ecosystems or 1 do
    t:equal(run(t, plan, true, nth, near, hours), run(t, plan, false, nth, far, {}), "the start")
  end
  local line, figures = {}, { table.unpack(POPULATIONS) }
  table.move(EVENTS, 1, #EVENTS, #figures + 1, figures)
  for i, figure in ipairs(figures) do
    line[i] = ("%s %.0f/%.0f"):format(figure, near[figure], far[figure])
  end
  print("near/far: " .. table.concat(line, ", "))
  check_variety(t, hours)
  for i, figure in ipairs(figures) do
    local sum = near[figure] + far[figure]
    local tolerance = i <= #POPULATIONS and sum / 20 or sum / 8 + 2 * math.sqrt(sum)
    t:near(near[figure], far[figure], tolerance, figure)
  end
end

return near_far
