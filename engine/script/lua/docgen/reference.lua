-- Writes the reference page from the schemas and the bindings, with the names that the pack being
-- written would use.

local loader = require "packs.loader"
local native = require "native"
local tester_docs = require "testing.tester_docs"
local type_docs = require "docgen.type_docs"

local reference = {}

local INTRODUCTION = [[
# Reference

Written by `loam api --markdown`; add `--game` or `--mod` to include a pack's own names.
[Definitions](definitions.md) explains how they work.

[Functions](#functions) · [Types](#types) · [Kinds of definition](#kinds-of-definition) ·
[Components](#components) · [Processors](#processors) · [Definitions](#definitions)]]

---Fields that every kind has. The page documents them once.
local COMMON = { doc = true, extends = true, renamed_from = true, enabled = true }

---The kinds whose definitions have a section of the page to themselves.
local HAS_SECTION = { kind = true, component = true, processor = true }

---The name to show for each kind, by its canonical one.
---@type table<string, string>
local kind_names = {}

---@param text string
---@return string
local function cell(text)
  return (text:gsub("%c+", " "):gsub("|", "\\|"):gsub("<", "&lt;"))
end

---@param field FieldDescription
---@return string
local function type_of(field)
  if field.type == "enum" then
    return '`"' .. table.concat(field.values, '"` `"') .. '"`'
  elseif field.element then
    return ("%s of %s"):format(field.type, type_of(field.element))
  elseif field.min and field.max then
    return ("%s, %.14g to %.14g"):format(field.type, field.min, field.max)
  elseif field.min or field.max then
    return ("%s, %.14g or %s"):format(
      field.type,
      field.min or field.max,
      field.min and "more" or "less"
    )
  end
  return kind_names[field.kind]
    or field.with_components and #field.fields == 0 and "components"
    or field.type
end

---@param field FieldDescription
---@return string
local function default_of(field)
  local value = field.default
  if field.required or field.output then
    return field.required and "required" or field.read_only and "read-only" or "output"
  elseif type(value) == "number" then
    return ("%.4g"):format(value)
  end
  return (value == nil or value == "" or type(value) == "table") and "" or tostring(value)
end

---@param lines string[]
---@param fields FieldDescription[]
---@param prefix string
local function add_rows(lines, fields, prefix)
  for _, field in ipairs(fields) do
    local doc = (field.doc or "") .. (field.unit and (" In %s."):format(field.unit) or "")
    local row = {
      "`" .. prefix .. field.name .. "`",
      cell(type_of(field)),
      cell(default_of(field)),
      cell(doc),
    }
    lines[#lines + 1] = "| " .. table.concat(row, " | ") .. " |"
    local inner = field.fields or field.element and field.element.fields
    add_rows(lines, inner or {}, prefix .. field.name .. (field.element and "[]." or "."))
  end
end

---@param lines string[]
---@param title string
---@param doc string
---@param fields FieldDescription[]
local function add_fields(lines, title, doc, fields)
  lines[#lines + 1] = ("\n### %s%s"):format(title, doc ~= "" and "\n\n" .. doc or "")
  if #fields > 0 then
    lines[#lines + 1] = "\n| Field | Type | Default | |\n|---|---|---|---|"
    add_rows(lines, fields, "")
  end
end

---@param definition DefinitionDescription
---@return string
local function summary(definition)
  local from = definition.pack ~= "engine" and (" From `%s`."):format(definition.pack) or ""
  return (cell((definition.doc or "") .. from):gsub("^ ", ""))
end

---@param lines string[]
---@param module ModuleDescription
---@param separator string
local function add_module(lines, module, separator)
  lines[#lines + 1] = ("\n### %s\n\n%s\n\n| Call | Gives | |\n|---|---|---|"):format(
    module.name,
    module.doc
  )
  for _, entry in ipairs(module.functions) do
    local member = entry.name == "__call" and "" or separator .. entry.name
    local call = ("`%s%s(%s)`"):format(module.name, member, entry.parameters)
    local gives = entry.returns and "`" .. entry.returns .. "`" or ""
    lines[#lines + 1] = ("| %s | %s | %s |"):format(cell(call), gives, cell(entry.doc))
  end
end

---@param lines string[]
---@param kinds DefinitionDescription[]
local function add_kinds(lines, kinds)
  local declarable = native.kinds()
  table.sort(kinds, function(a, b)
    return a.name < b.name
  end)
  lines[#lines + 1] = "\n## Kinds of definition"
  for i, kind in ipairs(kinds) do
    local own, common = {}, {}
    for _, field in ipairs(kind.fields) do
      table.insert(COMMON[field.name] and common or own, field)
    end
    if i == 1 then
      add_fields(lines, "Every kind", "", common)
    end
    if declarable[kind.canonical] or kind.canonical == "world" then
      add_fields(lines, ("%s (kind)"):format(kind.name), summary(kind), own)
    end
  end
end

---@param lines string[]
---@param kinds DefinitionDescription[]
local function add_definitions(lines, kinds)
  lines[#lines + 1] = "\n## Definitions\n\nWhat else the packs have, to name or to patch.\n"
  lines[#lines + 1] = "| Kind | Name | |\n|---|---|---|"
  for _, kind in ipairs(kinds) do
    local plain = {}
    local all = not HAS_SECTION[kind.canonical] and native.definitions(kind.name, loader.subject)
    for name, values in native.deterministic.pairs(all or {}) do
      if (values.doc or "") == "" then
        plain[#plain + 1] = ("`%s`"):format(cell(name))
      else
        lines[#lines + 1] = ("| %s | `%s` | %s |"):format(kind.name, cell(name), cell(values.doc))
      end
    end
    lines[#lines + 1] = plain[1] and ("| %s | %s | |"):format(kind.name, table.concat(plain, " "))
  end
end

---@return string
function reference.write()
  local engine, lines = native.describe(loader.subject), { INTRODUCTION, "\n## Functions" }
  for _, kind in ipairs(engine.kinds) do
    kind_names[kind.canonical] = kind.name
  end
  for _, module in ipairs(engine.modules) do
    add_module(lines, module, ".")
  end
  add_module(lines, tester_docs, ":")
  lines[#lines + 1] = "\n## Types"
  for _, named in ipairs(type_docs) do
    local values = named.alias and (" `%s`"):format(named.alias) or ""
    add_fields(lines, named.name, named.doc .. values, named.fields or {})
  end
  for name, fields in native.deterministic.pairs(engine.styles) do
    add_fields(lines, name, "", fields)
  end
  add_kinds(lines, engine.kinds)
  lines[#lines + 1] = "\n## Components"
  for _, component in ipairs(engine.components) do
    add_fields(lines, component.name, summary(component), component.fields)
  end
  lines[#lines + 1] = "\n## Processors\n\nIn the order that they run.\n"
  for i, processor in ipairs(engine.processors) do
    lines[#lines + 1] = (
      ("%d. `%s` %s"):format(i, processor.name, summary(processor)):gsub(" $", "")
    )
  end
  add_definitions(lines, engine.kinds)
  return table.concat(lines, "\n") .. "\n"
end

return reference
