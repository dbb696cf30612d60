-- The player's settings, kept as a Lua table in a file.

local files = require "files"
local literal = require "literal"
local native = require "native"
local source = require "source"

local settings = {}

---@param path string
---@return table
function settings.read(path)
  return files.mode(path) and source.data({ path = path, shown = path }) or {}
end

---@param request { path: string, values: table<string, any> }
function settings.write(request)
  local lines = { "return {\n" }
  for name, value in native.deterministic.pairs(request.values) do
    lines[#lines + 1] = ("  %s = %s,\n"):format(literal.key(name), literal.of(value))
  end
  files.write(request.path, table.concat(lines) .. "}\n")
end

return settings
