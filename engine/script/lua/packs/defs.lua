-- The global `defs`, through which packs read the finished definitions. A pack whose names are not
-- the canonical ones has a view of its own, and all the others share one.

local boundary = require "packs.boundary"
local errors = require "sandbox.errors"
local native = require "native"
local sandbox = require "sandbox.environment"

local defs = {}

---The kinds that have been read so far, for each view.
---@type table<string, table>[]
local caches = {}

---@param kind string
---@param pack? string
---@return table
local function read_kind(kind, pack)
  local _ <close> = sandbox.key_order_scope(("defs.%s%s"):format(kind, pack or ""))
  local definitions = native.definitions(kind, pack)
  if not definitions then
    error("defs can be read only once all packs have loaded; read it in a callback", 3)
  end
  return native.freeze(setmetatable(definitions, {
    __index = function(_, name)
      local successor = native.successor(kind, name, pack)
      return type(successor) == "string" and rawget(definitions, successor) or successor
    end,
  }))
end

---@type { pack: string, view: table }[]
local pack_views = {}

---@param find fun(kind: string): table
---@param on_found? fun(kind: string)
---@return table
local function new_view(find, on_found)
  local cache = {}
  caches[#caches + 1] = cache
  return native.freeze(setmetatable(cache, {
    __index = function(_, kind)
      local kinds = native.kinds()
      if kinds[kind] == nil and not (type(kind) == "string" and native.resolve("kind", kind)) then
        error(('defs: unknown kind "%s"%s'):format(kind, errors.suggest(tostring(kind), kinds)), 2)
      end
      cache[kind] = find(kind)
      if on_found then
        on_found(kind)
      end
      return cache[kind]
    end,
  }))
end

---A definition may cross into a pack before that pack has read its kind, and must have its twin.
---@param kind string
local function read_in_every_view(kind)
  for _, each in ipairs(pack_views) do
    local clear, meant = pcall(native.resolve, "kind", kind, each.pack)
    local _ = clear and meant == kind and native.translates(each.pack) and each.view[kind]
  end
end

local canonical = new_view(read_kind, read_in_every_view)
sandbox.globals.defs = canonical

---@param pack string
---@return table
function defs.for_pack(pack)
  local view
  view = new_view(function(kind)
    if not native.translates(pack) then
      return canonical[kind]
    end
    local shared = canonical[native.resolve("kind", kind, pack)]
    local own = rawget(native.thawed(view) --[[@as table]], kind) or read_kind(kind, pack)
    for name, definition in pairs(native.thawed(own) --[[@as table]]) do
      local twin = shared[native.resolve(kind, name, pack)]
      if twin then
        boundary.pair(pack, definition, twin)
      end
    end
    return own
  end)
  pack_views[#pack_views + 1] = { pack = pack, view = view }
  return view
end

---Makes every view read its definitions again, since their functions have been replaced.
function defs.forget()
  for _, cache in ipairs(caches) do
    for kind in pairs(cache) do
      cache[kind] = nil
    end
  end
end

return defs
