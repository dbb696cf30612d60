-- Reads and writes the file of values that a game's packs store with ui.remember.

local errors = require "sandbox.errors"
local file_names = require "file_names"
local files = require "files"
local native = require "native"
local serialize = require "serialize"
local source = require "packs.source"

local ui_storage = {}

local FORMAT, DEPTH_LIMIT = 1, 16

---@alias Values table<string, any> by "pack:name"
---@alias RememberRequest { folder: string, game: string, before?: Values, after?: Values }

---@param value any
---@param depth integer of the tables that it may hold
---@return boolean
local function is_plain(value, depth)
  if type(value) ~= "table" then
    return type(value) == "number" and value - value == 0
      or type(value) == "string"
      or type(value) == "boolean"
  end
  for key, item in pairs(value) do
    local named = type(key) == "string" or math.type(key) == "integer"
    if depth == 0 or not named or not is_plain(item, depth - 1) then
      return false
    end
  end
  return true
end

---@param path string
---@param data table
---@return string?
local function fault_in(path, data)
  if data.format ~= FORMAT or type(data.values) ~= "table" then
    return ("%s:1: expected { format = %d, values = { ... } }"):format(path, FORMAT)
  end
  for name, value in pairs(data.values) do
    if type(name) ~= "string" or not is_plain(value, DEPTH_LIMIT) then
      return ("%s:1: values.%s is not plain data under a name"):format(path, name)
    end
  end
end

---A damaged file is renamed and ignored. A file from a newer Loam raises an error and is left
---alone.
---@param request RememberRequest
---@return Values
---@return string path
function ui_storage.read(request)
  local path = file_names.path(request.folder, request.game .. ".lua")
  if not files.mode(path) then
    return {}, path
  end
  local data, problems = errors.collect(source.data, { path = path, shown = path })
  data = data or {}
  if math.type(data.format) == "integer" and data.format > FORMAT then
    local text = "%s: this is in format %d, from a later Loam; nothing is remembered in this run"
    error(text:format(path, data.format), 0)
  end
  local fault = problems[1] or fault_in(path, data)
  if fault then
    native.report(fault)
    native.report("A damaged file has been set aside as " .. files.set_aside(path))
  end
  return fault and {} or data.values, path
end

---Merges in only the values that this process changed, as another Loam may be using the same file.
---@param request RememberRequest
---@return true
function ui_storage.write(request)
  local values, path = ui_storage.read(request)
  local before, after, changed = next(values) and request.before or {}, request.after or {}, false
  for _, side in ipairs({ before, after }) do
    for name in pairs(side) do
      if serialize.value(before[name]) ~= serialize.value(after[name]) then
        values[name], changed = after[name], true
      end
    end
  end
  if changed then
    local text = "return {\n  format = %d,\n  values = {\n%s  },\n}\n"
    files.make_folder(request.folder)
    files.write(path, text:format(FORMAT, serialize.lines(values, "    ")))
  end
  return true
end

return ui_storage
