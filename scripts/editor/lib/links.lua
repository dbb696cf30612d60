-- References between entities. An entity field refers to another entity by its `known_as` name.

local catalogue = require "catalogue"
local document = require "document"
local immutable = require "immutable"

local links = {}

---@return table<string|false, boolean>
function links.names_in_use()
  local taken = {}
  for _, entry in pairs(document.entities) do
    taken[entry.known_as or false] = true
  end
  return taken
end

---@param entry Entry
---@param taken table<string|false, boolean> the new name is added to this
---@return string
function links.unique_name(entry, taken)
  local stem, count = entry.assemblage or "entity", 1
  while taken[stem .. " " .. count] do
    count = count + 1
  end
  taken[stem .. " " .. count] = true
  return stem .. " " .. count
end

---@param entry Entry
---@param rename fun(held: any): any
---@return Entry
local function relinked(entry, rename)
  local result = entry
  for name, fields in immutable.sorted_pairs(entry) do
    local component = type(fields) == "table" and catalogue.components[name]
    for _, schema in ipairs(component and component.fields or {}) do
      local held = schema.type == "entity" and fields[schema.name]
      if held then
        result =
          immutable.with(result, name, immutable.with(result[name], schema.name, rename(held)))
      end
    end
  end
  return result
end

---Prepares entries for pasting. They keep their names where those are free, so references survive
---cut and paste. Clashing names are replaced, and references among the entries follow the copies.
---@param entries Entry[]
---@return Entry[]
function links.resolve_name_clashes(entries)
  local taken, clashing, renamed, fitted = links.names_in_use(), {}, {}, {}
  for _, entry in ipairs(entries) do
    if entry.known_as then
      clashing[entry.known_as] = taken[entry.known_as] and entry
      taken[entry.known_as] = true
    end
  end
  local function rename(held)
    renamed[held] = renamed[held] or clashing[held] and links.unique_name(clashing[held], taken)
    return renamed[held] or held
  end
  for i, entry in ipairs(entries) do
    fitted[i] = relinked(entry, rename)
  end
  for i, entry in ipairs(fitted) do
    if clashing[entry.known_as] then
      fitted[i] = immutable.with(entry, "known_as", renamed[entry.known_as])
    end
  end
  return fitted
end

return links
