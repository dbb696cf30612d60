-- Reads and writes the file of the player's choices for the settings of one game and its mods. The
-- launcher and any number of games may use it at once. engine/sim/setting.h explains a choice.

local errors = require "sandbox.errors"
local file_names = require "file_names"
local files = require "files"
local native = require "native"
local serialize = require "serialize"
local source = require "packs.source"

local choices = {}

local FORMAT, LOCK_SECONDS = 1, 3
local SCALARS = { ["nil"] = true, boolean = true, number = true, string = true }

---@class SettingChoice
---@field value? boolean|number|string nil to follow the default
---@field stamp? integer

---@alias SettingChoices table<string, SettingChoice> by "pack:name"

---@class ChoicesRequest
---@field user string the user's folder, ending with a slash
---@field game string the name of the game's pack
---@field changes? SettingChoices

---@param request ChoicesRequest
---@return string
function choices.path(request)
  return file_names.path(request.user .. "settings", request.game .. ".lua")
end

---@param path string
---@param data table
---@return string?
local function fault_in(path, data)
  if data.format ~= FORMAT or type(data.choices) ~= "table" then
    return ("%s:1: expected { format = %d, choices = { ... } }"):format(path, FORMAT)
  end
  for key, choice in native.deterministic.pairs(data.choices) do
    local valid = type(key) == "string" and type(choice) == "table" and SCALARS[type(choice.value)]
    if not valid or math.type(choice.stamp) ~= "integer" then
      local text = '%s:1: choices.%s: expected ["pack:name"] = { stamp = INTEGER, value = ... }'
      return text:format(path, key)
    end
  end
end

---A damaged file is reported, renamed and ignored. A file from a newer Loam raises an error and is
---left alone.
---@param request ChoicesRequest
---@return SettingChoices
function choices.read(request)
  local path, found = choices.path(request), {}
  if not files.mode(path) then
    return found
  end
  local data, problems = errors.collect(source.data, { path = path, shown = path })
  data = data or {}
  if math.type(data.format) == "integer" and data.format > FORMAT then
    local text = "%s: this is in format %d, from a later Loam; it is neither used nor changed"
    error(text:format(path, data.format), 0)
  end
  local fault = problems[1] or fault_in(path, data)
  if fault then
    native.report(fault)
    native.report("A damaged file has been set aside as " .. files.set_aside(path))
    return found
  end
  for key, choice in pairs(data.choices) do
    found[key] = { value = choice.value, stamp = choice.stamp }
  end
  return found
end

---Waits until no other process is writing the file. Closing the result releases the lock.
---@param path string
---@return file*
local function lock(path)
  local file, why = io.open(path .. ".lock", "a")
  if not file then
    error("the settings cannot be saved: " .. why, 0)
  end
  local deadline = os.time() + LOCK_SECONDS
  while not files.try_lock(file) do
    if os.time() > deadline then
      file:close()
      error(path .. ": the settings cannot be saved, as another program has locked them", 0)
    end
  end
  return file
end

---Stamps the changes and merges them into the file as it is now. A stamp is the time, so that a
---file made anew does not repeat one that a save has already taken.
---@param request ChoicesRequest
---@return SettingChoices all
function choices.write(request)
  local path = choices.path(request)
  files.make_folder((files.split(path)))
  local _ <close> = lock(path)
  local all, stamp = choices.read(request), os.time()
  for _, choice in pairs(all) do
    stamp = math.max(stamp, choice.stamp + 1)
  end
  for key, change in pairs(request.changes) do
    all[key] = { value = change.value, stamp = stamp }
  end
  local text = "return {\n  format = %d,\n  choices = {\n%s  },\n}\n"
  files.write(path, text:format(FORMAT, serialize.lines(all, "    ")))
  return all
end

return choices
