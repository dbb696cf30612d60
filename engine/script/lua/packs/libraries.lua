-- The packs' `require`. Libraries are compiled as their pack loads and run when first required, so
-- a name never becomes a path and nothing is read from disk during play.

local boundary = require "packs.boundary"
local errors = require "sandbox.errors"
local native = require "native"
local sandbox = require "sandbox.environment"

local libraries = {}

---@class Library
---@field file File
---@field id string "pack:path"
---@field chunk? function nil if it didn't compile
---@field running? boolean
---@field value? any

---@type table<Pack, table<string, Library>>
local by_pack = {}

---Each pack's read-only copies of other packs' libraries.
---@type table<Pack, table<Library, any>>
local shared_copies = {}

---@param pack Pack
---@param relative string its path under scripts/lib/
---@param file File
---@param chunk? function
function libraries.add(pack, relative, file, chunk)
  by_pack[pack][relative:sub(1, -5):gsub("/", ".")] =
    { id = pack.name .. ":" .. relative, file = file, chunk = chunk }
end

---@param library Library
---@param name string
---@return any
local function evaluate(library, name)
  if library.running then
    error(('the library "%s" requires itself, by way of others or not'):format(name), 0)
  elseif not library.chunk then
    error(('the library "%s" has the mistake that is reported above'):format(name), 0)
  elseif library.value == nil then
    library.running = true
    local _ <close> = setmetatable({}, {
      __close = function()
        library.running = false
      end,
    })

    -- A HUD may be the first to use it, and must not leave the player's language in it.
    local _ <close> = sandbox.deferring_scope()
    local _ <close> = sandbox.key_order_scope(library.id)
    local value = library.chunk(name)
    library.value = value == nil or value
  end
  return library.value
end

---@param pack Pack
---@param path string
---@return boolean
local function is_exported(pack, path)
  for _, name in ipairs(pack.exports or { path }) do
    if name == path then
      return true
    end
  end
  return false
end

---@return { pack: Pack, name: string, file: File }[] in no order
function libraries.exported()
  local found = {}
  for pack, pack_libraries in pairs(by_pack) do
    for name, library in pairs(pack_libraries) do
      if is_exported(pack, name) then
        found[#found + 1] = { pack = pack, name = name, file = library.file }
      end
    end
  end
  return found
end

---Clears the cached results, so that each library runs again when it is next required.
function libraries.forget()
  shared_copies = {}
  for _, pack_libraries in pairs(by_pack) do
    for _, library in pairs(pack_libraries) do
      library.value = nil
    end
  end
end

---Empties a pack's list of libraries, and returns that pack's `require`.
---@param pack Pack
---@return fun(name: string): any require
function libraries.open(pack)
  by_pack[pack] = {}
  return function(name)
    if type(name) ~= "string" then
      error('require takes a name, such as "player" or "platformer:player"', 2)
    end
    local owner_name, path = name:match("^([^:]*):(.*)$")
    local owner = pack.reach[owner_name or pack.name]
    if not owner then
      local text = 'pack "%s" does not depend on "%s"; add it to depends in pack.lua'
      error(text:format(pack.name, owner_name), 2)
    elseif not by_pack[owner] then
      local text = 'pack "%s" loads after "%s", as optional makes a cycle; require it in a callback'
      error(text:format(owner.name, pack.name), 2)
    end
    path = (path or name):gsub("/", ".")
    local library = by_pack[owner][path]
    if not library then
      local text = 'there is no library "%s" in scripts/lib of pack "%s"%s'
      local hint = errors.suggest(path, by_pack[owner])
      hint = hint == "" and not owner_name and "; only the files there can be required" or hint
      for other_name, other in native.deterministic.pairs(pack.reach) do
        local within = path:sub(1, #other_name + 1) == other_name .. "."
            and path:sub(#other_name + 2)
          or path
        local there = by_pack[other] and by_pack[other][within]
        hint = there and ('; did you mean "%s:%s"?'):format(other_name, within) or hint
      end
      error(text:format(path, owner.name, hint), 2)
    elseif owner == pack then
      return evaluate(library, name)
    elseif not is_exported(owner, path) then
      local text = 'pack "%s" keeps its library "%s" to itself; it exports: %s'
      local offered = owner.exports[1] and table.concat(owner.exports, ", ") or "none"
      error(text:format(owner.name, path, offered), 2)
    end
    local copies = shared_copies[pack] or {}
    shared_copies[pack] = copies
    if not copies[library] then
      local _ <close> = sandbox.key_order_scope(library.id .. " for " .. pack.name)
      local value = boundary.library(owner.name, pack.name, evaluate(library, name))
      copies[library] = sandbox.share(value)
    end
    return copies[library]
  end
end

return libraries
