-- The `t` that a scenario is given: it advances the world, feeds it input and checks it.

local errors = require "sandbox.errors"
local format_value = require "console.format_value"
local file_names = require "file_names"
local native = require "native"
local rerun_scripts = require "testing.rerun_scripts"

local tester = {}

local TICKS_PER_SECOND = 60
local TICK_LIMIT = 5000000
local PLAYER_LIMIT = 4

local pairs, tostring = native.deterministic.pairs, native.deterministic.tostring

---The state of the running scenario.
---@class ScenarioState
---@field checks integer
---@field ticks integer
---@field reload_every? integer
---@field held table<string, boolean>[] by player, and then by action
---@field failure? string kept here, so that a pcall can't hide it

---@type ScenarioState
local state

---A component is compared and shown as the table of its fields.
---@param value any
---@return any
local function as_plain_table(value)
  if type(value) ~= "userdata" or not tostring(value):find("#%d+%.[%w_]+$") then
    return value
  end
  local fields = {}
  for name, field in pairs(value) do
    fields[name] = field
  end
  return fields
end

---@param a any
---@param b any
---@return boolean
local function same(a, b)
  a, b = as_plain_table(a), as_plain_table(b)
  if a == b or type(a) ~= "table" or type(b) ~= "table" then
    return a == b
  end
  for key, value in pairs(a) do
    if not same(value, b[key]) then
      return false
    end
  end
  for key in pairs(b) do
    if a[key] == nil then
      return false
    end
  end
  return true
end

---@param message string
local function abort(message)
  state.failure = state.failure or message
  error(message, 0)
end

---@param cause string
local function fail(cause)
  if cause:find("\n  stack traceback:", 1, true) then
    abort(cause) -- a command's error, which already has a file and line
  end
  local frames = errors.frames(8)
  local place = frames[1] and ("%s:%d: "):format(frames[1].file, frames[1].line) or ""
  abort(place .. cause .. (frames[2] and errors.traceback(frames) or ""))
end

---An error in a callback doesn't propagate to the scenario, so the tester polls for it.
local function check_callbacks()
  local failure = native.take_failure()
  if failure then
    abort(failure)
  end
end

---@param passed any
---@param describe_failure fun(): string
---@param why? any
local function check(passed, describe_failure, why)
  check_callbacks()
  state.checks = state.checks + 1
  if not passed then
    fail((why ~= nil and tostring(why) .. ": " or "") .. describe_failure())
  end
end

---@param verb string
---@param argument? any
---@return any
local function drive(verb, argument)
  check_callbacks()
  local result, problem = native.drive(verb, argument)
  if problem then
    fail(problem)
  end
  check_callbacks()
  return result
end

---@param value any
---@param wanted type
---@param what string
local function expect(value, wanted, what)
  if type(value) ~= wanted then
    fail(("%s must be a %s, not %s"):format(what, wanted, format_value(value)))
  end
end

---@param ticks any
local function advance(ticks)
  expect(ticks, "number", "the number of ticks")
  if ticks < 0 or ticks ~= ticks // 1 then
    fail(("the number of ticks must be whole and not negative, not %s"):format(format_value(ticks)))
  elseif state.ticks + ticks > TICK_LIMIT then
    fail(("a scenario may run for at most %d ticks"):format(TICK_LIMIT))
  end
  local goal, period = state.ticks + math.tointeger(ticks), state.reload_every or TICK_LIMIT + 1
  repeat
    local stretch = math.min(goal - state.ticks, period - state.ticks % period)
    state.ticks = state.ticks + stretch
    local before = native.modules.world.tick()
    drive("step", stretch)
    local paused = native.modules.world.tick() == before
    if not paused and state.ticks % period == 0 then
      drive("reload")
      rerun_scripts.all()
    end
  until state.ticks == goal
end

---@param seconds any
---@return number
local function ticks_in(seconds)
  expect(seconds, "number", "the time in seconds")
  return (seconds * TICKS_PER_SECOND + 0.5) // 1
end

---@param player any
---@return integer
local function player_number(player)
  local number = player == nil and 1 or math.type(player) and math.tointeger(player) or 0
  if number < 1 or number > PLAYER_LIMIT then
    fail(("the player must be from 1 to %d, not %s"):format(PLAYER_LIMIT, format_value(player)))
  end
  return number
end

---@param action any
---@param down boolean
---@param player any
local function set_action(action, down, player)
  expect(action, "string", "the action")
  player = player_number(player)
  drive("action", { name = action, down = down, player = player })
  state.held[player][action] = down
end

---@param action any
---@param ticks number
---@param player any
local function hold(action, ticks, player)
  player = player_number(player)
  local was_held = state.held[player][action] or false
  set_action(action, true, player)
  advance(ticks)
  if native.modules.ui.scheme(player) then -- the press may have made them leave, through a screen
    set_action(action, was_held, player)
  end
end

local methods = {}

---@param ticks? integer
function methods.step(ticks)
  advance(ticks or 1)
end

---@param seconds number
function methods.wait(seconds)
  advance(ticks_in(seconds))
end

---@param condition fun(): any
---@param seconds number
function methods.wait_until(condition, seconds)
  expect(condition, "function", "the condition")
  local met = condition()
  for _ = 1, ticks_in(seconds) do
    if met then
      break
    end
    advance(1)
    met = condition()
  end
  check(met, function()
    return ("the condition was still not met after %g seconds"):format(seconds)
  end)
end

---@param action string
---@param player? integer
function methods.press(action, player)
  hold(action, 1, player)
end

---@param action string
---@param seconds number
---@param player? integer
function methods.hold(action, seconds, player)
  hold(action, ticks_in(seconds), player)
end

---@param action string
---@param player? integer
function methods.down(action, player)
  set_action(action, true, player)
end

---@param action string
---@param player? integer
function methods.up(action, player)
  set_action(action, false, player)
end

---@param axis string
---@param value number
---@param player? integer
function methods.axis(axis, value, player)
  expect(axis, "string", "the axis")
  expect(value, "number", "the axis's value")
  if value ~= value or math.abs(value) > 1 then
    fail(("the axis's value must be from -1 to 1, not %s"):format(format_value(value)))
  end
  drive("axis", { name = axis, value = value + 0.0, player = player_number(player) })
end

---@param x number
---@param y number
---@param player? integer
function methods.aim(x, y, player)
  expect(x, "number", "x")
  expect(y, "number", "y")
  drive("aim", { x = x + 0.0, y = y + 0.0, player = player_number(player) })
end

---@param line string
---@param player? integer
function methods.command(line, player)
  expect(line, "string", "the command")
  drive("command", { line = line, player = player_number(player) })
end

---@param player integer
function methods.join(player)
  player = player_number(player)
  drive("join", { player = player })
  state.held[player] = {}
  advance(1)
end

---@param player integer
function methods.leave(player)
  drive("leave", { player = player_number(player) })
  advance(1)
end

---@param value any
---@param why? string
function methods.ok(value, why)
  check(value, function()
    return "expected a true value, got " .. format_value(value)
  end, why)
end

---@param actual any
---@param expected any
---@param why? string
function methods.equal(actual, expected, why)
  check(same(actual, expected), function()
    return ("expected %s, got %s"):format(
      format_value(as_plain_table(expected)),
      format_value(as_plain_table(actual))
    )
  end, why)
end

---@param actual any
---@param expected number
---@param within number
---@param why? string
function methods.near(actual, expected, within, why)
  expect(expected, "number", "the expected value")
  expect(within, "number", "the tolerance")
  check(type(actual) == "number" and math.abs(actual - expected) <= within, function()
    return ("expected %s within %s, got %s"):format(
      format_value(expected),
      format_value(within),
      format_value(actual)
    )
  end, why)
end

---@param body function
---@param text? string
function methods.fails(body, text)
  expect(body, "function", "what should fail")
  expect(text or "", "string", "the text of the error")
  check_callbacks()
  local earlier = state.failure
  local ran, problem = pcall(body)
  local message = native.take_failure() or not ran and tostring(problem)
  state.failure = earlier
  check(message and message:find(text or "", 1, true), function()
    return message
        and ("expected an error with %s, got %s"):format(format_value(text), format_value(message))
      or "expected an error, and there was none"
  end)
end

function methods.reload()
  drive("reload")
end

---@param label string
function methods.click(label)
  expect(label, "string", "the label")
  drive("click", label)
end

---@param x number|string
---@param y? number
function methods.point(x, y)
  if type(x) == "string" then
    return drive("point", x)
  end
  expect(x, "number", "x")
  expect(y, "number", "y")
  drive("point", { x = x + 0.0, y = y + 0.0 })
end

---@param name string
function methods.screenshot(name)
  expect(name, "string", "the name")

  -- The driver refuses a path. Anything else must not be a device or a stream on Windows.
  local is_path = name:find("^%.") or name:find("[/\\]")
  drive("screenshot", is_path and name or file_names.escape(name))
end

---@return string[]
function methods.sounds()
  return drive("sounds")
end

---@param player? integer
---@return string[]
function methods.rumbles(player)
  return drive("rumbles", player_number(player))
end

---@param x number
---@param y number
---@return number
function methods.light(x, y)
  expect(x, "number", "x")
  expect(y, "number", "y")
  return drive("light", { x = x + 0.0, y = y + 0.0 })
end

local bound = setmetatable({}, {
  __index = function(_, name)
    error(('t has no method "%s"%s'):format(name, errors.suggest(tostring(name), methods)), 2)
  end,
})
local t = native.freeze(bound)

for name, method in pairs(methods) do
  bound[name] = function(self, ...)
    if self ~= t then
      error(("write t:%s(...), with a colon"):format(name), 2)
    end
    return method(...)
  end
end

---Runs a scenario's function on the world that has just been started for it.
---@param run fun(t: table)
---@param origin Origin
---@param reload_every? integer ticks
---@return string? failure
function tester.run(run, origin, reload_every)
  state = { checks = 0, ticks = 0, held = { {}, {}, {}, {} }, reload_every = reload_every }
  local place = { file = origin.file, line = origin.line, pack = origin.pack }
  local ran, problem = native.protect(place, run, t)
  local failure = state.failure or not ran and problem or native.take_failure()
  if not failure and state.checks == 0 then
    local text = "%s:%d: it checks nothing; use t:ok, t:equal, t:near, t:fails or t:wait_until"
    return text:format(origin.file, origin.line)
  end
  return failure
end

return tester
