-- The player's settings, kept as a Lua table in a file.

local errors = require "sandbox.errors"
local files = require "files"
local serialize = require "serialize"
local source = require "packs.source"

local settings = {}

---@param path string
---@return table
function settings.read(path)
  return files.mode(path) and source.data({ path = path, shown = path }) or {}
end

---Writes the settings. An unreadable existing file is renamed first, so it is not lost.
---@param request { path: string, values: table<string, any> }
function settings.write(request)
  local _, problems = errors.collect(settings.read, request.path)
  if problems[1] then
    files.set_aside(request.path)
  end
  files.write(request.path, "return {\n" .. serialize.lines(request.values, "  ") .. "}\n")
end

return settings
