-- Finds the scenarios of what the command line named, and runs them one by one.

local declare = require "packs.declare"
local files = require "files"
local loader = require "packs.loader"
local native = require "native"
local sandbox = require "sandbox.environment"
local tester = require "testing.tester"

local runner = {}

---@class FoundScenario
---@field name string
---@field origin Origin
---@field run function
---@field world? string
---@field settings? table<string, any>
---@field plan table the scenario's other keys, as a world file's table

---@type FoundScenario[]
local found = {}

---@type table<string, Origin>
local origins = {}

---@param name string
---@param body table
---@param origin Origin
local function add(name, body, origin)
  local key, world_file = origin.file .. "\0" .. name, {}
  if origins[key] then
    error(("%s: already defined on line %d"):format(origin.label, origins[key].line), 0)
  elseif type(body.run) ~= "function" then
    error(("%s: run: missing; write run = function(t) ... end"):format(origin.label), 0)
  end
  for field, value in native.deterministic.pairs(body) do
    if field ~= "run" and field ~= "world" and field ~= "doc" and field ~= "settings" then
      world_file[field] = value
    end
  end
  origins[key] = origin
  found[#found + 1] = {
    name = name,
    origin = origin,
    run = body.run,
    world = body.world,
    settings = body.settings,
    plan = world_file,
  }
end

---@param target Target
---@return File[]
local function test_files(target)
  if not target.pack or target.file and target.part ~= "tests" then
    return { target.file }
  end
  local chosen, within = {}, target.part == "tests" and target.relative or ""
  for _, file in ipairs(loader.lua_files(target.pack, "tests")) do
    chosen[#chosen + 1] = (within == "" or files.below(file.relative, within)) and file or nil
  end
  return chosen
end

---@return { name: string, file: string }[]
function runner.find()
  local target, list = loader.target, {}
  local pack = target.pack and target.pack.name or loader.game
  local own = loader.globals(pack)
  own.scenario = declare.make_declarer("scenario", add)
  local environment = sandbox.environment(own)
  for _, file in ipairs(test_files(target)) do
    loader.run(file, environment, pack)
  end
  for i, scenario in ipairs(found) do
    list[i] = { name = scenario.name, file = scenario.origin.file }
  end
  return list
end

---@return { world_file: table, origin: Origin }[]
function runner.plans()
  local plans = {}
  runner.find()
  for i, scenario in ipairs(found) do
    plans[i] = { plan = scenario.plan, origin = scenario.origin }
  end
  return plans
end

---@param request { index: integer, reload_every?: integer } the index is into what `find` gave
---@return string? failure
function runner.run(request)
  local scenario = found[request.index]
  local start = { world = scenario.world, plan = scenario.plan, settings = scenario.settings }
  local _, problem = native.drive("start", start, scenario.origin)
  problem = problem or native.take_failure()
  if problem then
    return problem
  end
  local failure = tester.run(scenario.run, scenario.origin, request.reload_every)
  return failure and ("%s\n  at tick %d"):format(failure, native.modules.world.tick())
end

return runner
