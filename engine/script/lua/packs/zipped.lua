-- What is particular to a pack in a zip: whether the zip holds a pack, and what that is called.

local file_names = require "file_names"
local files = require "files"
local native = require "native"

local zipped = {}

---What browsers, code hosts and authors add to a name: "gems (1)", "gems-main", "gems-1.2".
local SUFFIXES = { " ?%(%d+%)$", "%-main$", "%-master$", "[-_ ]v?%d+%.%d[%w.+-]*$", "[-_ ]v%d+$" }

---@param name string of a zip without its extension, or of its wrapper folder
---@return string
local function without_suffixes(name)
  for _, suffix in ipairs(SUFFIXES) do
    local shorter = name:gsub(suffix, "")
    if shorter ~= name and shorter ~= "" then
      return without_suffixes(shorter)
    end
  end
  return name
end

---@param zip File
---@param parts table<PackPart, File>
---@return boolean
local function holds_pack(zip, parts)
  for _, name in ipairs(files.names(zip.path)) do
    if name:lower() == "pack.lua" or parts[name:lower()] then
      return true
    end
  end
  return false
end

---@param zip File
---@return string
local function explain_no_pack(zip)
  local inner = {}
  for _, name in ipairs(files.names(zip.path)) do
    local is_pack = files.mode(("%s/%s/pack.lua"):format(zip.path, name))
    inner[#inner + 1] = (is_pack or name:lower():find("%.zip$")) and name or nil
  end
  if inner[1] then
    local text = 'this zip is not one pack, but holds others, such as "%s"; unzip it first'
    return text:format(inner[1])
  end
  return "there is no pack in this zip: it has no pack.lua, and no folder such as scripts"
end

---Opens a zipped pack, and gives the name that it has unless its pack.lua gives another.
---@param zip File
---@param parts table<PackPart, File>
---@return string? name nil once the problem has been reported
function zipped.open(zip, parts)
  local problem, wrapper = native.open_zip(zip.path)
  problem = problem or not holds_pack(zip, parts) and explain_no_pack(zip) or nil
  if problem then
    return native.report(("%s: %s"):format(zip.shown, problem))
  end
  local name = wrapper or select(2, files.split(zip.path)):sub(1, -#".zip" - 1)
  return name == "" and "pack" or without_suffixes((name:gsub("%c", "_")))
end

---A pack's name or version, made fit to be the name of a file or a folder on any system.
---@param text string
---@return string
function zipped.file_name(text)
  local name = text:gsub('[%c/\\:*?"<>|~]', "_"):gsub("^[.#]", "_")
  return file_names.is_device(name) and "_" .. name or (name:gsub("[. ]$", "_"))
end

return zipped
