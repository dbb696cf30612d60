-- Reads and checks a pack.lua.

local errors = require "sandbox.errors"
local native = require "native"
local source = require "packs.source"
local versions = require "packs.versions"

local manifest = {}

---The newest release of the Lua API that this engine provides.
local API = 1

---@param value any
---@return boolean
local function is_name(value)
  return type(value) == "string" and value ~= "" and not value:find("[%c:/]")
end

---@param value any
---@return boolean
local function is_text(value)
  return type(value) == "string"
end

---@param value any
---@return boolean
local function is_names(value)
  for key, name in pairs(type(value) == "table" and value or { false }) do
    if math.type(key) ~= "integer" or key < 1 or key > #value or not is_name(name) then
      return false
    end
  end
  return true
end

---@param value any
---@return boolean
local function is_release(value)
  return math.type(value) == "integer" and value >= 1
end

local KEYS = {
  name = { test = is_name, wanted = 'a name with no colon or slash, such as "slimes"' },
  version = { test = is_text, wanted = 'a string, such as "1.0"' },
  doc = { test = is_text, wanted = "a string" },
  api = { test = is_release, wanted = "a whole number, such as 1" },
  depends = { test = is_names, wanted = 'a list of packs, such as { "platformer" }' },
  optional = { test = is_names, wanted = 'a list of packs, such as { "slimes" }' },
  conflicts = { test = is_names, wanted = 'a list of packs, such as { "slimes < 2" }' },
  exports = { test = is_names, wanted = 'a list of libraries, such as { "player" }' },
}

---@class Manifest
---@field name? string
---@field version? string
---@field doc? string
---@field depends? string[]
---@field optional? string[]
---@field conflicts? string[]
---@field exports? string[]
---@field constraints Constraint[]

---Moves the versions in the lists of packs to `constraints`, and leaves the names.
---@param data Manifest
---@param file File
---@return boolean valid
local function read_constraints(data, file)
  local valid = true
  data.constraints = {}
  for _, field in ipairs({ "depends", "optional", "conflicts" }) do
    local names = {}
    for i, text in ipairs(data[field] or {}) do
      local constraint = { field = field, index = i, text = text }
      constraint.name, constraint.operator, constraint.version = versions.parse(text)
      names[i] = constraint.name
      table.insert(data.constraints, constraint)

      -- A mistyped conflict would never match. The other lists may name a pack called "e=mc2".
      if field == "conflicts" and constraint.name:find("[<>=]") then
        native.report(('%s:1: conflicts: "%s": %s'):format(file.shown, text, versions.SYNTAX))
        valid = false
      end
    end
    data[field] = data[field] and names
  end
  return valid
end

---@param file File
---@param pack string the pack's name to use until the manifest has been read
---@return Manifest? manifest nil once its problems have been reported
function manifest.read(file, pack)
  local data = source.data(file, pack)
  source.hashes[pack] = nil
  if data and is_release(data.api) and data.api > API then
    local text = "%s:1: api: it needs release %d of Loam's API, and this is %d; update Loam"
    return native.report(text:format(file.shown, data.api, API))
  end
  local valid = true
  for key, value in native.deterministic.pairs(data or {}) do
    local rule = KEYS[key]
    local problem = not rule and "unknown field" .. errors.suggest(tostring(key), KEYS)
      or not rule.test(value) and "expected " .. rule.wanted
    if problem then
      native.report(("%s:1: %s: %s"):format(file.shown, key, problem))
      valid = false
    end
  end
  return valid and data and read_constraints(data, file) and data or nil
end

return manifest
