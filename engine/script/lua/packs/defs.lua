-- The global `defs`, through which packs read the finished definitions. A pack whose names are not
-- the canonical ones has a view of its own, and all the others share one.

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

---@param find fun(kind: string): table
---@return table
local function new_view(find)
  local cache = {}
  caches[#caches + 1] = cache
  return native.freeze(setmetatable(cache, {
    __index = function(_, kind)
      local kinds = native.kinds()
      if kinds[kind] == nil and not (type(kind) == "string" and native.resolve("kind", kind)) then
        error(('defs: unknown kind "%s"%s'):format(kind, errors.suggest(tostring(kind), kinds)), 2)
      end
      cache[kind] = find(kind)
      return cache[kind]
    end,
  }))
end

local canonical = new_view(read_kind)
sandbox.globals.defs = canonical

---@param pack string
---@return table
function defs.for_pack(pack)
  return new_view(function(kind)
    return native.translates(pack) and read_kind(kind, pack) or canonical[kind]
  end)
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
