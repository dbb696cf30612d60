-- What the names in a map mean to the pack that is being made of it, and how its world file spells
-- them. Until it is written, an entity has the canonical names of its assemblage and components.

local loader = require "packs.loader"
local native = require "native"
local world_names = require "world_names"

local names = {}

---@type string
local pack

---Each component's fields, by its canonical name.
---@type table<string, FieldDescription[]>
names.components = {}

---Call first. The new pack is to depend on every loaded one.
---@param new_pack string
---@param loaded { name: string }[]
function names.open(new_pack, loaded)
  local visible = {}
  for _, other in ipairs(loaded) do
    visible[other.name] = true
  end
  pack = new_pack
  native.add_scope(pack, visible)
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
---@param node? TiledNode where to report it if it is ambiguous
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

---@param kind string
---@param canonical string
---@return string
local function spell_canonical(kind, canonical)
  return spell(kind, world_names.full_name(assert(identify(kind, canonical))))
end

---Gives an entity as the world file has it. Its fields' values are names as the map wrote them.
---@param entity table
---@param own_animation? string one that the new pack defines
---@return table
function names.to_file(entity, own_animation)
  local written = world_names.replace.entity(entity, {
    name = function(kind, name)
      return kind == "animation" and name == own_animation and name
        or kind == "component" and entity[name] and spell_canonical(kind, name)
        or spell(kind, name)
    end,
    fields = function(component)
      return names.components[component]
    end,
  })
  written[1] = entity[1] and spell_canonical("assemblage", entity[1])
  return written
end

return names
