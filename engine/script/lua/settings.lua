-- The player's settings, kept as a Lua table in a file.

local files = require "files"
local native = require "native"
local source = require "source"

local settings = {}

---@param path string
---@return table
function settings.read(path)
  return files.mode(path) and source.data({ path = path, shown = path }) or {}
end

---Written beside the old file and then moved over it, so that neither can be left half done.
---@param request { path: string, values: table<string, number|boolean> }
function settings.write(request)
  local lines = { "return {\n" }
  for name, value in native.deterministic.pairs(request.values) do
    lines[#lines + 1] = ("  %s = %s,\n"):format(name, value)
  end
  local draft = request.path .. ".new"
  local file = assert(io.open(draft, "w"))
  assert(file:write(table.concat(lines), "}\n"))
  assert(file:close())
  assert(os.rename(draft, request.path))
end

return settings
