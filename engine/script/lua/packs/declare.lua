-- The globals that packs write definitions with: `KIND "name" { ... }`, `patch`, `append`, `remove`
-- and `wrap`.

local errors = require "sandbox.errors"
local native = require "native"
local sandbox = require "sandbox.environment"

local declare = {}

local NAME_LIMIT = 200

local globals = sandbox.globals
local patchers = {}

---Set once every pack has loaded.
declare.closed = false

---Set while a scenario reruns the packs' files. The engine already has their definitions.
declare.rerunning = false

---When not nil, collects every function in every definition, in a fixed order.
---@type function[]?
declare.functions = nil

---@class Origin
---@field file string
---@field line integer
---@field pack string
---@field label? string

---Declarations whose `KIND "name"` has been called, but whose body has not yet followed.
---@type table<Origin, boolean>
local awaiting = {}

---Makes the function behind `word "name" { ... }`.
---@param word string
---@param accept fun(name: string, body: table, origin: Origin)
---@return fun(name: string): fun(body: table)
function declare.make_declarer(word, accept)
  return function(name)
    if type(name) ~= "string" or name == "" or #name > NAME_LIMIT or name:find("%c") then
      local text = '%s needs a name of 1 to %d bytes on one line: %s "name" { ... }'
      error(text:format(word, NAME_LIMIT, word), 2)
    end
    local frame = assert(errors.frames(1)[1], "definitions belong in a pack's files")
    local label = ('%s "%s"'):format(word, name)
    local origin = { file = frame.file, line = frame.line, pack = frame.pack, label = label }
    awaiting[origin] = true
    return function(body)
      awaiting[origin] = nil
      if type(body) ~= "table" then
        error(("%s: its body must be a table: %s { ... }"):format(label, label), 2)
      end
      accept(name, body, origin)
    end
  end
end

---Call after each file, to report declarations with no body. A file that raised an error is exempt,
---as the error may have interrupted a body.
---@param completed boolean
function declare.finish_file(completed)
  local problems = {}
  for origin in pairs(completed and awaiting or {}) do
    local text = "%s:%d: %s: it has no body; write %s { ... }"
    problems[#problems + 1] = text:format(origin.file, origin.line, origin.label, origin.label)
  end
  table.sort(problems)
  for _, problem in ipairs(problems) do
    native.report(problem)
  end
  awaiting = {}
end

---@param origin Origin
local function check_open(origin)
  if declare.closed then
    local text = "%s: too late to define it; do so at the top of a file in assemblages or scripts"
    error(text:format(origin.label), 0)
  end
end

---@param value any
---@param seen table<table, boolean>
local function list_functions(value, seen)
  value = debug.getuservalue(value, 1) or native.thawed(value) or value
  if type(value) == "function" then
    declare.functions[#declare.functions + 1] = value
  elseif type(value) == "table" and not seen[value] then
    seen[value] = true
    local keys = {}
    for key in next, value do
      keys[#keys + 1] = (type(key) == "string" or type(key) == "number") and key or nil
    end
    table.sort(keys, function(a, b)
      return type(a) == type(b) and a < b or type(a) < type(b)
    end)
    for _, key in ipairs(keys) do
      list_functions(rawget(value, key), seen)
    end
  end
end

---Returns whether to pass this definition or patch to the engine. Raises once loading is over.
---@param body table
---@param origin Origin
---@return boolean
local function admit(body, origin)
  check_open(origin)
  if declare.functions then
    list_functions(body, {})
  end
  return not declare.rerunning
end

---@param kind string
local function add_kind(kind)
  if rawget(patchers, kind) then
    return
  end
  local define = declare.make_declarer(kind, function(name, body, origin)
    local taken = globals[name] ~= nil or name == "require" or name == "load" or name == "scenario"
    if not admit(body, origin) then
      return
    elseif kind == "kind" and taken and not (rawget(patchers, name) or native.modules[name]) then
      error(("%s: that name is one of Lua's or Loam's; choose another"):format(origin.label), 0)
    elseif native.define(kind, name, body, origin) and kind == "kind" then
      add_kind(name)
    end
  end)
  patchers[kind] = declare.make_declarer("patch." .. kind, function(name, body, origin)
    if admit(body, origin) then
      native.patch(kind, name, body, origin)
    end
  end)

  -- `sound` is both a kind and a table of functions.
  if globals[kind] then
    debug.getmetatable(globals[kind]).__call = function(_, name)
      return define(name)
    end
  else
    globals[kind] = define
  end
end

for kind, declarable in native.deterministic.pairs(native.kinds()) do
  if declarable then
    add_kind(kind)
  end
end

local EDITS = { append = "table", remove = "table", wrap = "function" }
for edit, wanted in native.deterministic.pairs(EDITS) do
  globals[edit] = function(value)
    if type(value) ~= wanted then
      error(("%s takes a %s, not a %s"):format(edit, wanted, type(value)), 2)
    end
    return native.edit(edit, value)
  end
end

---Lets a pack reach another's kind by its full name, as `patch["runes:spell"]`.
---@param kind any
---@return boolean
local function add_by_full_name(kind)
  local short_name = type(kind) == "string" and kind:match(":(.*)")
  if short_name and rawget(patchers, short_name) then
    add_kind(kind)
  end
  return rawget(patchers, kind) ~= nil
end

---The same, for defining: `_G["runes:spell"] "fire" { ... }`.
---@param name any
---@return function?
local function find_declarer(name)
  return add_by_full_name(name) and globals[name] or nil
end
table.insert(sandbox.global_finders, find_declarer)

globals.patch = native.freeze(setmetatable(patchers, {
  __index = function(_, kind)
    if add_by_full_name(kind) then
      return patchers[kind]
    end
    error(('patch: unknown kind "%s"%s'):format(kind, errors.suggest(tostring(kind), patchers)), 2)
  end,
}))

return declare
