-- Finds where the simulation's callbacks keep state in their files' locals, which no save holds.
-- `loam check` warns of each place.

local boundary = require "packs.boundary"
local native = require "native"
local side_effects = require "check.side_effects"

local unsaved_state = {}

local DRAWING_KINDS = { hud = true, screen = true }

local WARNING = '%s:%d: warning: %s assigns to "%s", which is local to its file and is not saved; '
  .. "keep it in a component, such as one on world.root"

local ordered_pairs = native.deterministic.pairs

---A function in a definition.
---@class DefinedCallback
---@field run function
---@field kind string
---@field field string
---@field label string such as: processor "hop"

---@param value any a definition, or a part of one
---@param place { kind: string, field: string, label: string }
---@param found DefinedCallback[]
local function collect_callbacks(value, place, found)
  if type(value) == "function" then
    found[#found + 1] = { run = value, kind = place.kind, field = place.field, label = place.label }
  elseif type(value) == "table" then
    for key, item in ordered_pairs(value) do
      local field = type(key) == "string" and key or place.field
      collect_callbacks(item, { kind = place.kind, field = field, label = place.label }, found)
    end
  end
end

---@return DefinedCallback[] in a fixed order
local function list_callbacks()
  local found = {}
  for kind, declarable in ordered_pairs(native.kinds()) do
    for name, definition in ordered_pairs(declarable and native.definitions(kind) or {}) do
      local label = ('%s "%s"'):format(kind, name)
      collect_callbacks(definition, { kind = kind, field = "", label = label }, found)
    end
  end
  return found
end

---The functions that some callbacks may call, directly or not.
---@class CallGraph
---@field seen table<function, true>
---@field classes table<table, true> the `__index` tables of the metatables that they refer to
---@field methods table<string, true> that they call on objects which are not known until then
---@field strings table<string, true> their string constants
---@field assignments { file: string, line: integer, name: string, label: string }[]
local CallGraph = {}
CallGraph.__index = CallGraph

---@return CallGraph
local function new_call_graph()
  local graph = { seen = {}, classes = {}, methods = {}, strings = {}, assignments = {} }
  return setmetatable(graph, CallGraph)
end

---A method call on an unknown object may resolve to any class that the functions refer to.
---@param effects SideEffects
---@param pending any[] gains the methods that this makes reachable
function CallGraph:match_methods(effects, pending)
  for metatable in pairs(effects.tables) do
    local methods = rawget(metatable, "__index")
    if type(methods) == "table" and not self.classes[methods] then
      self.classes[methods] = true
      for name in pairs(self.methods) do
        pending[#pending + 1] = side_effects.lookup(methods, name)
      end
    end
  end
  for name in pairs(effects.methods) do
    for methods in pairs(self.methods[name] and {} or self.classes) do
      pending[#pending + 1] = side_effects.lookup(methods, name)
    end
    self.methods[name] = true
  end
end

---@param closure function
---@param label string of the callback that reaches it
---@param pending any[] gains what it may call
function CallGraph:visit(closure, label, pending)
  local info = debug.getinfo(closure, "Su")
  pending[#pending + 1] = boundary.unwrap(closure)
  if info.what == "C" then
    -- The result of `wrap` holds the new function and the old one as its upvalues.
    for i = 1, info.nups do
      pending[#pending + 1] = select(2, debug.getupvalue(closure, i))
    end
  elseif info.source:sub(1, 1) == "@" then
    local effects, file = side_effects.of(closure), info.source:sub(2)
    for callee in pairs(effects.functions) do
      pending[#pending + 1] = callee
    end
    self:match_methods(effects, pending)
    for text in pairs(effects.strings) do
      self.strings[text] = true
    end
    for _, each in ipairs(effects.assignments) do
      table.insert(
        self.assignments,
        { file = file, line = each.line, name = each.name, label = label }
      )
    end
  end
end

---@param callback DefinedCallback
function CallGraph:add(callback)
  local pending = { callback.run }
  while #pending > 0 do
    local value = table.remove(pending)
    if type(value) == "function" and not self.seen[value] then
      self.seen[value] = true
      self:visit(value, callback.label, pending)
    end
  end
end

---Callbacks of pack-declared kinds are called by pack code, never by the engine. Such a callback
---counts as drawing code if drawing code mentions its field name and simulation code does not.
---@return CallGraph
local function simulation_call_graph()
  local simulation, drawing, undecided = new_call_graph(), new_call_graph(), {}
  local pack_kinds = {}
  for _, kind in ipairs(native.describe().kinds) do
    pack_kinds[kind.canonical] = kind.pack ~= "engine"
  end
  for _, callback in ipairs(list_callbacks()) do
    if pack_kinds[callback.kind] then
      undecided[#undecided + 1] = callback
    elseif DRAWING_KINDS[callback.kind] then
      drawing:add(callback)
    else
      simulation:add(callback)
    end
  end
  repeat
    local before, left = #undecided, {}
    for _, callback in ipairs(undecided) do
      if simulation.strings[callback.field] then
        simulation:add(callback)
      else
        left[#left + 1] = callback
        if drawing.strings[callback.field] then
          drawing:add(callback)
        end
      end
    end
    undecided = left
  until #undecided == before
  for _, callback in ipairs(undecided) do
    if not drawing.strings[callback.field] then
      simulation:add(callback)
    end
  end
  return simulation
end

---Call once the definitions are resolved.
---@return string[] warnings in the order of their files and lines
function unsaved_state.find()
  local by_place, warnings = {}, {}
  for _, found in ipairs(simulation_call_graph().assignments) do
    local place = ("%s\n%010d\n%s"):format(found.file, found.line, found.name)
    by_place[place] = by_place[place]
      or WARNING:format(found.file, found.line, found.label, found.name)
  end
  for _, warning in ordered_pairs(by_place) do
    warnings[#warnings + 1] = warning
  end
  return warnings
end

return unsaved_state
