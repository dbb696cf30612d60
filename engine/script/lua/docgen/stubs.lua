-- Writes annotations for lua-language-server from the schemas and the bindings.

local files = require "files"
local libraries = require "packs.libraries"
local native = require "native"
local tester_docs = require "testing.tester_docs"
local type_docs = require "docgen.type_docs"

local stubs = {}

local PLAIN_TYPES = { color = "string", entity = "Entity", reference = "string" }

---Diagnostics are off in a copied library, as it may use types from unexported libraries.
local COPY_HEADER = "---@meta\n---@diagnostic disable\n"

local PREAMBLE = [[
---@meta
-- Written by `loam api --luals`.

---Each loaded pack's version, by its name.
---@type table<string, string?>
packs = {}

---Changes a definition: `patch.assemblage "enemy" { ... }`.
patch = {}

---The resolved definitions, read-only: `defs.tile.ground`.
defs = {}

---In a patch or an heir: adds these to the list.
---@param items any[]
---@return any
function append(items) end

---In a patch or an heir: takes these out of the list.
---@param items any[]
---@return any
function remove(items) end

---In a patch or an heir: is called in the old function's place, with that as its first argument.
---@param wrapper fun(old: function, ...: any): any
---@return any
function wrap(wrapper) end

---@class Scenario: Kind.world
---@field world? string A world file to play, in place of a map.
---@field doc? string What it shows, in a line.
---@field settings? table<string, boolean|number|string> The values that settings start with.
---@field run fun(t: Tester)

---@param name string
---@return fun(body: Scenario)
function scenario(name) end
]]

---@param text? string
---@return string
local function one_line(text)
  return ((text or ""):gsub("%c+", " "))
end

---@param name string
---@return boolean
local function is_identifier(name)
  return name:find("^[%a_][%w_]*$") ~= nil and load("local " .. name) ~= nil
end

---@class StubWriter
---@field lines string[]
local Writer = {}
Writer.__index = Writer

---@param format string
---@param ... any
function Writer:add(format, ...)
  self.lines[#self.lines + 1] = (format:format(...):gsub(" +$", ""))
end

---Writes the classes that the field's type needs, and gives the type.
---@param field FieldDescription
---@param path string a name for its class
---@return string
function Writer:type_of(field, path)
  if field.fields then
    self:class(path, field.fields, field.with_components)
    return path
  elseif field.element then
    local element = self:type_of(field.element, path)
    local forms = field.type == "map" and "table<string, %s>" or "(%s)[]|%s"
    return forms:format(element, element)
  elseif field.type == "enum" then
    local quoted = {}
    for i, value in ipairs(field.values) do
      quoted[i] = ("%q"):format(one_line(value))
    end
    return table.concat(quoted, "|")
  end
  return (field.doc or ""):match("^`(fun.-)`") or PLAIN_TYPES[field.type] or field.type
end

---@param name string
---@param fields FieldDescription[]
---@param with_components? boolean
---@param present? boolean the class describes values being read, so no field is optional
function Writer:class(name, fields, with_components, present)
  local types = {}
  for i, field in ipairs(fields) do
    types[i] = self:type_of(field, name .. "." .. field.name)
  end
  self:add("\n---@class %s%s", name, with_components and ": Components" or "")
  for i, field in ipairs(fields) do
    local nullable = not present or field.type == "entity" or field.type == "reference"
    local doc = one_line(field.doc):gsub("^`fun.-` ", "")
    local unit = field.unit and (" In %s."):format(one_line(field.unit)) or ""
    self:add("---@field %s%s (%s) %s%s", field.name, nullable and "?" or "", types[i], doc, unit)
  end
end

---@param components DefinitionDescription[]
function Writer:components(components)
  for _, component in ipairs(components) do
    self:class("Component." .. component.name, component.fields, false, true)
  end
  for _, form in ipairs({
    { "Entity", "%s Component.%s" },
    { "Components", "%s? Component.%s|false" },
  }) do
    self:add("\n---@class %s", form[1])
    for _, component in ipairs(components) do
      local name = component.name
      self:add("---@field %s %s", form[2]:format(name, name), one_line(component.doc))
    end
  end
end

---@param owner string with its dot or colon
---@param entry FunctionDescription
function Writer:method(owner, entry)
  local names = {}
  self:add("\n---%s", entry.doc)
  for name, kind in (entry.parameters .. ", "):gmatch("([%w_.?]+): (.-), ") do
    names[#names + 1] = name:gsub("%?$", "")
    self:add("---@param %s %s", name, kind)
  end
  local returns = entry.returns or ""
  for kind in returns:gmatch(returns:find("^{") and ".+" or "[^, ]+") do
    self:add("---@return %s", kind)
  end
  self:add("function %s%s(%s) end", owner, entry.name, table.concat(names, ", "))
end

---@param module ModuleDescription
---@param callable? boolean a kind has the same name
function Writer:module(module, callable)
  self:add("\n---%s\n---@class Module.%s", module.doc, module.name)
  if module.name == "world" then
    self:add("---@field root Entity")
  elseif callable then
    self:add("---@overload fun(name: string): fun(body: Kind.%s)", module.name)
  end
  self:add("%s = {}", module.name)
  for _, entry in ipairs(module.functions) do
    self:method(module.name .. ".", entry)
  end
end

---@param kind DefinitionDescription
---@param declarable boolean
function Writer:kind(kind, declarable)
  local name = kind.name
  self:class("Kind." .. name, kind.fields, kind.with_components)
  self:add("\n---@type table<string, Kind.%s>\ndefs.%s = {}", name, name)
  for _, word in
    ipairs(declarable and { "patch." .. name, not native.modules[name] and name or nil } or {})
  do
    self:add("\n---%s\n---@param name string", one_line(kind.doc))
    self:add("---@return fun(body: Kind.%s)\nfunction %s(name) end", name, word)
  end
end

---@return string
function stubs.write()
  local engine, declarable = native.describe(), native.kinds()
  local writer = setmetatable({ lines = { PREAMBLE } }, Writer)
  for _, named in ipairs(type_docs) do
    if named.alias then
      writer:add("\n---@alias %s %s", named.name, named.alias)
    elseif named.fields then
      writer:class(named.name, named.fields, false, true)
    end
  end
  writer:components(engine.components)
  for _, kind in ipairs(engine.kinds) do
    if is_identifier(kind.name) then
      writer:kind(kind, declarable[kind.name])
    end
  end
  for name, fields in native.deterministic.pairs(engine.styles) do
    writer:class(name, fields)
  end
  for _, module in ipairs(engine.modules) do
    writer:module(module, declarable[module.name])
  end
  writer:add("\n---@class Tester\nlocal Tester = {}")
  for _, entry in ipairs(tester_docs.functions) do
    writer:method("Tester:", entry)
  end
  return table.concat(writer.lines, "\n") .. "\n"
end

---The language server finds a module only as a file, so "pack:name" is copied to pack/name.lua.
---A pack that the folder lies in needs no copies of its own.
---@param folder string
function stubs.install(folder)
  files.make_folder(folder)
  files.write(folder .. "/loam.lua", stubs.write())
  local real = assert(native.realpath(folder))
  for _, library in ipairs(libraries.exported()) do
    local owner = library.pack
    if not files.below(real, native.realpath(owner.home.path)) then
      local text = assert(files.read(library.file)):gsub("^\239\187\191", "")
      local pack_folder = folder .. "/" .. owner.name:gsub("^%.", "_"):gsub("/", "_")
      files.make_folder(pack_folder)
      files.write(("%s/%s.lua"):format(pack_folder, library.name), COPY_HEADER .. text)
    end
  end
end

return stubs
