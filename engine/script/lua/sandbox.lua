-- The Lua that packs are given: the standard library without what reaches outside the game or
-- differs from run to run, and with nothing that one pack could change under another.

local errors = require "errors"
local log = require "log"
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

---The names that every pack shares. Declarers are added as kinds appear.
local globals = errors.globals
sandbox.globals = globals

for name in
  ("assert error getmetatable ipairs pcall rawequal select tonumber type _VERSION"):gmatch("%S+")
do
  globals[name] = _G[name]
end
globals.pairs, globals.next = deterministic.pairs, deterministic.next
globals.tostring = deterministic.tostring
globals.string, globals.utf8 = library(string), library(utf8)
globals.math = library(mathematics)
globals.table = library(table, { sort = require "stable_sort" })
globals.coroutine = library(coroutine, { resume = resume, close = close, wrap = wrap_coroutine })
for name, module in pairs(native.modules) do
  globals[name] = native.freeze(module)
end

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

---@param target table
---@param key any
---@param value any
---@return table
function globals.rawset(target, key, value)
  if getmetatable(target) == false then
    error("rawset cannot change a read-only table", 2)
  end
  return rawset(target, key, value)
end

---@param target table
---@param metatable? table
---@return table
function globals.setmetatable(target, metatable)
  if type(metatable) == "table" then
    if rawget(metatable, "__gc") ~= nil or rawget(metatable, "__mode") ~= nil then
      error("packs have no __gc or __mode: when garbage is collected differs from run to run", 2)
    end
  end
  return setmetatable(target, metatable)
end

---Lua runs the handler of an error that a hook raised with hooks off, where nothing could stop it.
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

---The globals of some files: the shared names, and `own` over them.
---@param own table<string, any>
---@param on_unknown? fun(name: any) called when they read one that there is not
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

---A read-only copy of one pack's value, for another. Classes and objects can't be frozen, as Lua
---reads metatables raw, but they are copies all the same.
---@param value any
---@param copies? table<table, table>
---@return any
function sandbox.share(value, copies)
  if type(value) ~= "table" or getmetatable(value) == false then
    return value
  end
  copies = copies or {}
  if not copies[value] then
    local copy, metatable = {}, debug.getmetatable(value)
    local plain = not metatable and rawget(value, "__index") == nil
    copies[value] = plain and native.freeze(copy) or copy
    for key, item in next, value do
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
