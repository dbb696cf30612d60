-- Compares the packs that a save was last played with to those loaded, in a player's words.

local discover = require "packs.discover"
local errors = require "sandbox.errors"
local examples = require "packs.examples"
local files = require "files"
local versions = require "packs.versions"

local save_compatibility = {}

local MAX_NAMES_ON_BUTTON = 3

---@class SavedPack
---@field name string
---@field version string
---@field path? string its folder or zip, unless it is bundled

---Looks for a missing pack among the user's mods, then at the path that the save recorded, and then
---among the examples, which move with Loam.
---@param saved SavedPack
---@param request PackComparisonRequest
---@return string? folder
local function find_installed(saved, request)
  local user_mods = request.user_mods
  for _, found in ipairs(user_mods and discover.all_in_folder(user_mods) or {}) do
    if found.pack and found.pack.name == saved.name then
      return found.home.path
    end
  end
  local path = saved.path
  local pack = type(path) == "string"
    and files.is_folder_or_zip(path)
    and errors.collect(discover.in_folder, { path = path, shown = path })
  if pack and pack.name == saved.name then
    return path
  end
  for _, example in ipairs(examples.list(request.data)) do
    if example.name == saved.name then
      return example.home.path
    end
  end
end

---@param saved SavedPack
---@return string
local function display_name(saved)
  return ('"%s"%s'):format(saved.name, saved.version == "0" and "" or " " .. saved.version)
end

---@class PackComparison
---@field lines string[] one for each pack that is missing or older, for standard error
---@field text string the same, for a dialog
---@field folders string[] of the missing packs that are installed
---@field switch_on? string the label of the button that loads those packs
---@field go_on string the label of the button that continues without them

---@class PackComparisonRequest
---@field saved? SavedPack[]
---@field loaded SavedPack[]
---@field data string the engine's data folder
---@field user_mods? string
---@field only_older boolean the player has been told of the missing packs already

---@param request PackComparisonRequest
---@return PackComparison
function save_compatibility.compare(request)
  local loaded, lines, advice, folders, names, missing = {}, {}, {}, {}, {}, 0
  for _, pack in ipairs(request.loaded) do
    loaded[pack.name] = pack.version
  end
  for _, saved in ipairs(request.saved or {}) do
    local valid = type(saved) == "table"
      and type(saved.name) == "string"
      and type(saved.version) == "string"
    local version = valid and loaded[saved.name]
    if valid and not version and not request.only_older then
      local folder = find_installed(saved, request)
      local state = folder and "which is installed but not switched on" or "which is not installed"
      advice[#lines + 1] = folder and "; to load it, add --mod " .. folder
      missing = missing + 1
      lines[#lines + 1] = ("it was played with %s, %s"):format(display_name(saved), state)
      folders[#folders + 1], names[#names + 1] = folder, folder and saved.name
    elseif version and versions.compare(version, saved.version) < 0 then
      lines[#lines + 1] = ("it was played with %s, and %s is older"):format(
        display_name(saved),
        version
      )
    end
  end
  local sentences = table.concat(lines, ".\n"):gsub("%f[^\n\0]i", "I")
  local reassurance = "If you go on, nothing is lost: what a mod added is kept for its return."
  local which = #names > MAX_NAMES_ON_BUTTON and #names .. " mods" or table.concat(names, ", ")
  for i, line in ipairs(lines) do
    lines[i] = line .. (advice[i] or "")
  end
  return {
    lines = lines,
    text = ("%s.\n\n%s"):format(sentences, reassurance),
    folders = folders,
    switch_on = names[1] and "Switch on " .. which,
    go_on = missing == 0 and "Go on" or missing == 1 and "Go on without it" or "Go on without them",
  }
end

return save_compatibility
