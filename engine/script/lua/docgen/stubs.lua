-- Writes annotations for lua-language-server from the schemas and the bindings, with the names that
-- the pack being written would use.

local file_names = require "file_names"
local files = require "files"
local libraries = require "packs.libraries"
local loader = require "packs.loader"
local native = require "native"
local serialize = require "serialize"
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

---@class Scenario: %s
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

---The class of a kind or a component. A full name's colon cannot be in a class's name.
---@param family "Kind"|"Component"
---@param name string
---@return string
local function class_name(family, name)
  local function escape(character)
    return character == ":" and "-" or ("_%02x"):format(character:byte())
  end
  return family .. "." .. name:gsub("[^%w_]", escape)
end

---@param owner string the source of a table
---@param key string
---@return string source such as `defs.tile` or `defs["runes:spell"]`
local function member(owner, key)
  local written = serialize.key(key)
  return owner .. (written == key and "." or "") .. written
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
    self:class(class_name("Component", component.name), component.fields, false, true)
  end
  for _, form in ipairs({ { "Entity", "%s %s" }, { "Components", "%s? %s|false" } }) do
    self:add("\n---@class %s", form[1])
    for _, component in ipairs(components) do
      local name = component.name
      local key = name:find("^[%w_]+$") and name or serialize.key(name)
      local typed = form[2]:format(key, class_name("Component", name))
      self:add("---@field %s %s", typed, one_line(component.doc))
    end
  end
end

---Splits a list of types or parameters at the commas that are outside all brackets.
---@param text string
---@return string[]
local function split_list(text)
  local items, depth = {}, 0
  for piece in text:gmatch("[^,]+") do
    if depth > 0 then
      items[#items] = items[#items] .. "," .. piece
    else
      items[#items + 1] = piece:gsub("^ ", "")
    end
    depth = depth + select(2, piece:gsub("[<({]", "")) - select(2, piece:gsub("[>)}]", ""))
  end
  return items
end

---@param owner string with its dot or colon
---@param entry FunctionDescription
function Writer:method(owner, entry)
  local names = {}
  self:add("\n---%s", entry.doc)
  for _, parameter in ipairs(split_list(entry.parameters)) do
    local name, kind = parameter:match("^([%w_.?]+): (.+)")
    names[#names + 1] = name:gsub("%?$", "")
    self:add("---@param %s %s", name, kind)
  end
  for _, kind in ipairs(split_list(entry.returns or "")) do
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
  end
  if callable then
    self:add("---@overload fun(name: string): fun(body: Kind.%s)", module.name)
  end
  for _, entry in ipairs(module.functions) do
    if entry.name == "__call" then
      self:add("---@overload fun(%s): %s", entry.parameters, entry.returns)
    end
  end
  self:add("%s = {}", module.name)
  for _, entry in ipairs(module.functions) do
    if entry.name ~= "__call" then
      self:method(module.name .. ".", entry)
    end
  end
end

---@param kind DefinitionDescription
---@param declarable boolean
function Writer:kind(kind, declarable)
  local name, class = kind.name, class_name("Kind", kind.name)
  self:class(class, kind.fields, kind.with_components)
  self:add("\n---@type table<string, %s>\n%s = {}", class, member("defs", name))
  local global = not native.modules[name] and member("_G", name):gsub("^_G%.", "") or nil
  for _, word in ipairs(declarable and { member("patch", name), global } or {}) do
    local form = word:find("]$") and "%s = function(name) end" or "function %s(name) end"
    self:add("\n---%s\n---@param name string", one_line(kind.doc))
    self:add("---@return fun(body: %s)\n" .. form, class, word)
  end
end

---@return string
function stubs.write()
  local engine, declarable, world_class = native.describe(loader.subject), {}, nil
  for _, kind in ipairs(engine.kinds) do
    declarable[kind.name] = native.kinds()[kind.canonical]
    world_class = kind.canonical == "world" and class_name("Kind", kind.name) or world_class
  end
  local writer = setmetatable({ lines = { PREAMBLE:format(world_class) } }, Writer)
  for _, named in ipairs(type_docs) do
    if named.alias then
      writer:add("\n---@alias %s %s", named.name, named.alias)
    elseif named.fields then
      writer:class(named.name, named.fields, false, true)
    end
  end
  writer:components(engine.components)
  for _, kind in ipairs(engine.kinds) do
    writer:kind(kind, declarable[kind.name])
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
      local pack_folder = file_names.path(folder, (owner.name:gsub("^%.", "_")))
      files.make_folder(pack_folder)
      files.write(file_names.path(pack_folder, library.name .. ".lua"), COPY_HEADER .. text)
    end
  end
end

return stubs
