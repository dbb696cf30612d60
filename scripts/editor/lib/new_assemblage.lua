-- Makes a new assemblage: a file of its own in a pack, which is then loaded.

local catalogue = require "catalogue"
local document = require "document"
local editor_state = require "editor_state"
local files = require "files"
local immutable = require "immutable"
local serialize = require "serialize"
local spelling = require "spelling"
local storage = require "storage"
local text_field = require "gui.text_field"

local new_assemblage = {}

---@class Draft
---@field name string
---@field category string
---@field doc string
---@field entry Entry its parent and its components
---@field pack Pack

---Starts a draft from an entity, or else with just a sprite so that it is visible.
---@param entry? Entry
function new_assemblage.start(entry)
  local parent = entry and catalogue.named.assemblage[entry.assemblage or ""]
  entry = immutable.copy(entry or { [catalogue.engine_component("sprite")] = {} })
  entry.x, entry.y, entry.centered, entry.known_as = 0, 0, nil, nil
  local pack = storage.destination()

  -- With no category, an assemblage in the game's own pack would land in the collapsed "other"
  -- group.
  local in_game = pack.name == (catalogue.game() or {}).pack
  local category = parent and parent.category or ""
  category = category == "" and in_game and "assemblages" or category
  editor_state.draft = { name = "", category = category, doc = "", entry = entry, pack = pack }
  text_field.focus("draft/name")
end

---@param draft Draft
---@return string
function new_assemblage.path(draft)
  return ("%s/%s.lua"):format(draft.pack.parts.assemblages.path, draft.name)
end

---@param draft Draft
---@return string?
function new_assemblage.problem(draft)
  local found = spelling.find("assemblage", draft.pack.name .. ":" .. draft.name)
  local taken = found and found.owner == draft.pack.name and found.short_name == draft.name
  local file_exists = files.mode(new_assemblage.path(draft))
  return not draft.name:find("^[%w_\128-\255][%w_ \128-\255-]*$")
      and "Name it with letters, digits, _ and -."
    or taken and ('The pack "%s" has one of that name.'):format(draft.pack.name)
    or file_exists and "There is a file of that name, and it is never rewritten."
    or nil
end

---Removes entity references. They point into one world, so an assemblage cannot have them.
---@param name string
---@param fields any
---@return any
local function without_links(name, fields)
  for _, schema in
    ipairs(type(fields) == "table" and (catalogue.components[name] or {}).fields or {})
  do
    fields = schema.type == "entity" and immutable.with(fields, schema.name, nil) or fields
  end
  return fields
end

---@param draft Draft
---@return string
local function text_of(draft)
  local lines, rest = { ("assemblage %s {\n"):format(serialize.value(draft.name)) }, {}
  for name, fields in pairs(draft.entry) do
    rest[name] = without_links(name, fields)
  end
  rest = spelling.to_assemblage(rest --[[@as Entry]], draft.pack.name, draft.name)
  for _, pair in ipairs({
    { "doc", draft.doc },
    { "extends", rest.assemblage or "" },
    { "category", draft.category },
  }) do
    lines[#lines + 1] = pair[2] ~= "" and ("  %s = %s,\n"):format(pair[1], serialize.value(pair[2]))
      or nil
  end
  rest.assemblage, rest.x, rest.y = nil, nil, nil
  for name, fields in immutable.sorted_pairs(rest) do
    lines[#lines + 1] = ("  %s = %s,\n"):format(serialize.key(name), serialize.value(fields))
  end
  return table.concat(lines) .. "}\n"
end

---Writes the file, reloads the packs and makes the assemblage the brush. If the packs fail to load,
---the file is removed again.
---@param draft Draft
function new_assemblage.finish(draft)
  local path = new_assemblage.path(draft)
  storage.prepare(path)
  files.write(path, text_of(draft))
  catalogue.keep_loaded(draft.pack, document.settings.game, storage.home)
  storage.reload()
  if storage.pack_problem then
    os.remove(path)
    error(storage.pack_problem, 0)
  end
  editor_state.draft = nil
  local made = spelling.find("assemblage", draft.pack.name .. ":" .. draft.name)
  local name = made and made.spelled or draft.name
  editor_state.set_brush({ entry = { assemblage = name, x = 0, y = 0 } })
  editor_state.set_status("Wrote " .. path)
end

return new_assemblage
