-- How definitions' names are spelled. The editor holds and shows each name as the world's pack
-- knows it: short wherever that is unambiguous. A file has the full name of whatever a mod other
-- than its own defines. A name that no loaded pack defines is kept as it is.
--
-- While the world's packs have never loaded, no name can be trusted to mean what it seems to, so
-- all are kept as they were written.

local backend = require "backend"
local catalogue = require "catalogue"
local native = require "native"
local world_names = require "world_names"

local spelling = {}

---False for the kinds whose definitions are files. Their names have their pack's in them already.
local IS_DECLARED = native.kinds()

---Gives a copy of a part of a world file, with its names respelled.
---@alias Respell fun(part: "entity"|"legend_entry"|"root", record: table): table

---The catalogue that the editor's names were last spelled for.
---@class SpellingBasis
---@field signature? string differs between two catalogues if any name's spelling may
---@field home? string the pack that the world is written for
---@field named table<string, table<string, CatalogueEntry>>
---@field components table<string, DefinitionDescription>
---@field is_fallback boolean
local basis = { named = {}, components = {}, is_fallback = true }

---What the backend has answered since the packs were loaded, by the question.
---@type table<string, NameDescription|false>
local answers = {}

---The names, such as "gems or rubies:ruby", that stand for ambiguous ones from a file of format 1.
---@type table<string, true>
local undecided = {}

---@param kind string
---@param name string
---@param prefers_mods? boolean use the rule of format 1
---@return NameDescription?
local function identify(kind, name, prefers_mods)
  local question = (prefers_mods and "1" or "2") .. kind .. "\n" .. name
  if answers[question] == nil then
    answers[question] = not name:find("\0", 1, true)
        and backend("identify", { kind = kind, name = name, prefers_mods = prefers_mods == true })
      or false
  end
  return answers[question] or nil
end

---@param kind string
---@param name string
---@return NameDescription? found nil if it is unknown or ambiguous
function spelling.find(kind, name)
  local found = identify(kind, name)
  return found and not found.rivals and found or nil
end

---Says why a name is not in the catalogue.
---@param kind string
---@param name string
---@return string
function spelling.explain_unknown(kind, name)
  local rivals = (identify(kind, name) or {}).rivals
  return rivals and world_names.explain_ambiguity(name, rivals)
    or "no loaded pack defines this " .. kind
end

---The same, as sentences for the inspector.
---@param kind string
---@param name string
---@return string
function spelling.unknown_note(kind, name)
  local why = spelling.explain_unknown(kind, name):gsub("^%l", string.upper)
  return why .. ". It is saved as it was."
end

---@param component string
---@return FieldDescription[]?
local function fields_of(component)
  local found = spelling.find("component", component)
  return (catalogue.components[found and found.spelled or component] or {}).fields
end

---@param entry table of a legend
---@return boolean
function spelling.has_ambiguous_name(entry)
  local has_one = false
  local function note(kind, name)
    has_one = has_one or undecided[name] or (identify(kind, name) or {}).rivals ~= nil
    return name
  end
  world_names.replace.legend_entry(entry, { name = note, fields = fields_of })
  return has_one
end

---@param renamer Renamer
---@return Respell
local function respell_by(renamer)
  return function(part, record)
    return basis.is_fallback and record or world_names.replace[part](record, renamer)
  end
end

---@param format? number of the file that the names were written in
---@param was_short table<string, string> by full name, the names that the editor held short
---@return Respell
local function reader(format, was_short)
  local prefers_mods = format == 1 and basis.home ~= catalogue.game_pack
  local function spell(kind, name)
    local found, short = identify(kind, name, prefers_mods), was_short[name]
    if found and found.rivals and spelling.find(kind, name) then
      -- Left short, it would come to mean the game's, which in format 1 it does not.
      local either = table.concat(found.rivals, " or ") .. ":" .. name
      undecided[either] = true
      return either
    elseif found then
      return found.spelled or name
    end
    local owner = short and not identify(kind, short) and name:sub(1, -#short - 2)
    local is_implied = owner and world_names.is_implied(owner, basis.home, catalogue.game_pack)
    return is_implied and short or name
  end
  return respell_by({
    name = spell,
    fields = function(component)
      return fields_of(spell("component", component))
    end,
  })
end

---From a world file's names to the editor's.
---@param format? number the file's
---@return Respell respell
---@return number format that the names are then in
function spelling.from_file(format)
  return reader(format or 1, {}), basis.is_fallback and (format or 1) or world_names.FORMAT
end

---From the editor's names to a world file's.
---@type Respell
spelling.to_file = respell_by({
  name = function(kind, name)
    local found = spelling.find(kind, name)
    local is_foreign = found
      and not world_names.is_implied(found.owner, basis.home, catalogue.game_pack)
    return found and is_foreign and world_names.full_name(found) or name
  end,
  fields = fields_of,
})

---From the editor's names to those that a new assemblage is written with. Its pack need not be the
---world's, and it may itself hide another pack's assemblage.
---@param entry Entry
---@param pack string
---@param own_name string the new assemblage's
---@return Entry
function spelling.to_assemblage(entry, pack, own_name)
  local function spell(kind, name)
    local found = spelling.find(kind, name)
    if not found or found.owner == pack then
      return found and found.short_name or name
    end
    local is_plain = world_names.is_implied(found.owner, pack, catalogue.game_pack)
      and not (found.contested and pack ~= basis.home)
      and not (kind == "assemblage" and found.short_name == own_name)
    return is_plain and name or world_names.full_name(found)
  end
  return respell_by({ name = spell, fields = fields_of })("entity", entry)
end

---@param home? string
---@return string
local function signature_for(home)
  local lines = { ("\n%s\n%s\n%s"):format(home, catalogue.game_pack, catalogue.is_fallback) }
  for kind, list in pairs(catalogue.lists) do
    for _, listed in ipairs(list) do
      lines[#lines + 1] = ("%s\t%s\t%s"):format(kind, listed.pack, listed.name)
    end
  end
  table.sort(lines)
  return table.concat(lines, "\n")
end

---Call whenever the packs have been loaded, or the world's pack has changed.
---@param home? string
---@param format? number the document's
---@return Respell? respell from the names that the editor holds to the new ones, if they may differ
function spelling.follow_catalogue(home, format)
  local old, was_short = basis, {}
  answers = {}
  basis = {
    signature = signature_for(home),
    home = home,
    named = catalogue.named,
    components = catalogue.components,
    is_fallback = catalogue.is_fallback,
  }
  if basis.signature == old.signature then
    return nil
  end
  local to_full_names = {
    name = function(kind, name)
      local listed = (old.named[kind] or {})[name]
      if not listed or IS_DECLARED[kind] == false then
        return name
      end
      local full_name = listed.pack .. ":" .. listed.short_name
      was_short[full_name] = listed.short_name
      return full_name
    end,
    fields = function(component)
      return (old.components[component] or {}).fields
    end,
  }
  local read = reader(format, was_short)
  return function(part, record)
    local full = old.is_fallback and record or world_names.replace[part](record, to_full_names)
    return read(part, full)
  end
end

return spelling
