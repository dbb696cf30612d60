-- What the names in a map mean to the pack that is being made of it, and how its world file spells
-- them. Until it is written, an entity has the canonical names of its assemblage and components.

local loader = require "packs.loader"
local native = require "native"
local world_names = require "world_names"

local names = {}

local SLUG_LIMIT = 32

---@type string
local pack

---Each component's fields, by its canonical name.
---@type table<string, FieldDescription[]>
names.components = {}

---Call first.
---@param destination string the name of the pack
---@param loaded? { name: string }[] what it is to depend on, if it is a new pack
function names.open(destination, loaded)
  pack = destination
  if loaded then
    local visible = {}
    for _, other in ipairs(loaded) do
      visible[other.name] = true
    end
    native.add_scope(pack, visible)
  end
  for _, component in ipairs(native.describe().components) do
    names.components[component.name] = component.fields
  end
end

---What has been looked up so far, since a map may have many objects that are alike.
---@type table<string, NameDescription|false>
local answers = {}

---@param kind string
---@param name string
---@param writer? string the pack that wrote the name; with none, it is canonical
---@return NameDescription?
local function identify(kind, name, writer)
  local question = ("%s\n%s\n"):format(kind, writer or "") .. name
  if answers[question] == nil then
    answers[question] = native.drive("identify", { kind = kind, name = name, pack = writer })
      or false
  end
  return answers[question] or nil
end

---Looks up a name that the map has.
---@param kind string
---@param name string
---@param node? ImportNode where to report it if it is ambiguous
---@return string? canonical for an ambiguous name, that of one of its meanings
function names.find(kind, name, node)
  local found = identify(kind, name, pack)
  if found and found.rivals then
    if node then
      local why = world_names.explain_ambiguity(name, found.rivals)
      node:report(('%s "%s": %s; write the full name'):format(kind, name, why))
    end
    found = identify(kind, found.rivals[1] .. ":" .. name)
  end
  return found and found.canonical
end

---@param kind string
---@param name string as the new pack would write it
---@return string
local function spell(kind, name)
  local found = identify(kind, name, pack)
  if not found or found.rivals then
    return name
  end
  return world_names.is_implied(found.owner, pack, loader.game) and found.spelled
    or world_names.full_name(found)
end

---A definition's name as the pack's files write it.
---@param kind string
---@param canonical string
---@return string
function names.spell(kind, canonical)
  return spell(kind, world_names.full_name(assert(identify(kind, canonical))))
end

---@param kind string
---@param canonical string
---@return string pack
function names.owner(kind, canonical)
  return assert(identify(kind, canonical)).owner
end

---Gives an entity as the world file has it. Its fields' values are names as the map wrote them.
---@param entity table
---@param own_animation? string one that the new pack defines
---@return table
function names.to_file(entity, own_animation)
  local written = world_names.replace.entity(entity, {
    name = function(kind, name)
      return kind == "animation" and name == own_animation and name
        or kind == "component" and entity[name] and names.spell(kind, name)
        or spell(kind, name)
    end,
    fields = function(component)
      return names.components[component]
    end,
  })
  written[1] = entity[1] and names.spell("assemblage", entity[1])
  return written
end

---How many times each slug has been requested.
---@type table<string, integer>
local slugs = {}

---Of small letters, digits, "-" and nothing else, so that it is safe as a file's name.
---@param name string
---@param otherwise string
---@return string
function names.plain_name(name, otherwise)
  name = name:lower():gsub("[^a-z0-9]+", "-"):sub(1, SLUG_LIMIT):match("^%-?(.-)%-?$")
  return name == "" and otherwise or name
end

---A plain name that nothing else has.
---@param name string
---@param otherwise string
---@return string
function names.slug(name, otherwise)
  local slug = names.plain_name(name, otherwise)
  slugs[slug] = (slugs[slug] or 0) + 1
  return slugs[slug] == 1 and slug or slug .. "--" .. slugs[slug]
end

return names
