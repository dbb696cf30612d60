-- The sandbox that packs run in: the standard library without I/O or nondeterminism, and read-only,
-- so that one pack cannot change it for another.

local errors = require "sandbox.errors"
local log = require "console.log"
local native = require "native"

local sandbox = {}

local deterministic = native.deterministic

---`string.dump`, which is about to be taken out of the library.
sandbox.dump = string.dump

-- Methods on strings reach this very table, so it is made safe in place.
rawset(string, "format", deterministic.format)
rawset(string, "dump", nil)
debug.getmetatable("").__metatable = false

---@param original table
---@param changes? table
---@return table
local function library(original, changes)
  local copy = {}
  for _, from in ipairs({ original, changes }) do
    for name, value in pairs(from) do
      copy[name] = value
    end
  end
  return native.freeze(copy)
end

local resume, close = native.switcher(coroutine.resume), native.switcher(coroutine.close)

---@param ran boolean
---@param ... any
---@return any ...
local function pass_on(ran, ...)
  if not ran then
    error(..., 0)
  end
  return ...
end

---@param body function
---@return function
local function wrap_coroutine(body)
  local thread = coroutine.create(body)
  return function(...)
    return pass_on(resume(thread, ...))
  end
end

-- Some builds of Lua keep older versions' functions, whose results differ between processors.
local mathematics = deterministic.math
for _, exact in ipairs({
  "abs ceil deg floor fmod huge max maxinteger min",
  "mininteger modf pi rad sqrt tointeger type ult",
}) do
  for name in exact:gmatch("%S+") do
    mathematics[name] = math[name]
  end
end

---The globals that every pack shares. packs/declare.lua adds a function for each kind.
local globals = errors.globals
sandbox.globals = globals

---These find globals that are made only when they are first read.
---@type (fun(name: any): any)[]
sandbox.global_finders = {}

for name in ("assert error ipairs pcall rawequal select tonumber type _VERSION"):gmatch("%S+") do
  globals[name] = _G[name]
end
for name in ("getmetatable next pairs rawset setmetatable tostring"):gmatch("%S+") do
  globals[name] = deterministic[name]
end
globals.string, globals.utf8 = library(string), library(utf8)
globals.math = library(mathematics)
globals.table = library(table, { sort = require "sandbox.stable_sort" })
globals.coroutine = library(coroutine, { resume = resume, close = close, wrap = wrap_coroutine })
for name, module in deterministic.pairs(native.modules) do
  globals[name] = native.freeze(module)
  debug.getmetatable(globals[name]).__call, module.__call = module.__call, nil
end

-- `pairs` orders function keys by allocation. Light C functions are never allocated, so they are
-- numbered here.
local builtin_count = 0

---@param value any
local function number_builtins(value)
  if type(value) == "function" then
    builtin_count = builtin_count + 1
    deterministic.builtins[value] = builtin_count
  elseif type(value) == "table" then
    for _, member in deterministic.pairs(value) do
      number_builtins(member)
    end
  end
end
number_builtins({ globals, (ipairs({})), (utf8.codes("")), (utf8.codes("", true)) })

---@param ... any
function globals.print(...)
  local words = table.pack(...)
  for i = 1, words.n do
    words[i] = deterministic.tostring(words[i])
  end
  log.print(table.concat(words, "\t"))
end

---@param target table
---@param key any
---@return any
function globals.rawget(target, key)
  return rawget(native.thawed(target) or target, key)
end

---@param target table|string
---@return integer
function globals.rawlen(target)
  return rawlen(native.thawed(target) or target)
end

---Skips the handler once a limit is exceeded. Lua runs the handler of an error raised by a hook
---with hooks disabled, so the watchdog could not stop it.
---@param body function
---@param handler function
---@param ... any
---@return boolean
---@return any ...
function globals.xpcall(body, handler, ...)
  return xpcall(body, function(problem)
    if native.limit_passed() then
      return problem
    end
    return handler(problem)
  end, ...)
end

---@param _ table
---@param name any
local function refuse_global(_, name)
  local text = globals[name] ~= nil and 'cannot assign to the global "%s"; write local %s'
    or 'assigning to the undeclared global "%s"; write local %s'
  error(text:format(name, name), 2)
end

---Makes an environment table: the shared globals, with `own` layered over them.
---@param own table<string, any>
---@param on_unknown? fun(name: any) called on each read of an undefined global
---@return table
function sandbox.environment(own, on_unknown)
  local environment = {}
  own._G = environment

  ---@param text string
  ---@param _name any ignored, so that the chunk can't pass for a pack's file
  ---@param _mode any ignored: it is always text
  ---@param other? table
  ---@return function?
  ---@return string?
  function own.load(text, _name, _mode, other) -- luacheck: ignore 212
    return load(text, "=(load)", "t", other or environment)
  end

  -- Shared names are copied on first use, so that later reads take one step and not two.
  setmetatable(own, {
    __index = function(_, name)
      local value = globals[name]
      for _, find in ipairs(value == nil and sandbox.global_finders or {}) do
        value = value or find(name)
      end
      if value == nil and on_unknown then
        on_unknown(name)
      end
      own[name] = value
      return value
    end,
  })
  return setmetatable(
    environment,
    { __index = own, __newindex = refuse_global, __metatable = false }
  )
end

---Until the returned scope is closed, new tables and functions get their `pairs` order from `name`,
---not from when they were allocated. This keeps lazily created values deterministic.
---@param name string
---@return table
function sandbox.key_order_scope(name)
  local previous
  local scope = setmetatable({}, {
    __close = function()
      native.number_from(previous)
    end,
  })
  previous = native.number_from(name)
  return scope
end

---Until the returned scope is closed, `tr` gives deferred messages.
---@return table
function sandbox.deferring_scope()
  local previous = native.defer_messages(true)
  return setmetatable({}, {
    __close = function()
      native.defer_messages(previous)
    end,
  })
end

---Makes a read-only deep copy of one pack's value for another pack. Classes and objects are copied
---but not frozen, as Lua reads metatables raw.
---@param value any
---@param copies? table<table, table>
---@return any
function sandbox.share(value, copies)
  if type(value) ~= "table" or getmetatable(value) == false then
    return value
  end
  copies = copies or {}
  if not copies[value] then
    local copy = {}
    local metatable = globals.getmetatable(value) ~= nil and debug.getmetatable(value)
    local plain = not metatable and rawget(value, "__index") == nil
    copies[value] = plain and native.freeze(copy) or copy
    for key, item in deterministic.next, value do
      copy[key] = sandbox.share(item, copies)
    end
    if metatable then
      local shared = sandbox.share(metatable, copies)
      globals.setmetatable(copy, getmetatable(shared) == false and native.thawed(shared) or shared)
    end
  end
  return copies[value]
end

return sandbox
