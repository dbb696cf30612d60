-- Compares the packs that a save was last played with to those loaded, in a player's words.

local discover = require "packs.discover"
local errors = require "sandbox.errors"
local examples = require "packs.examples"
local files = require "files"
local load_order = require "packs.load_order"
local loader = require "packs.loader"
local native = require "native"
local sandbox = require "sandbox.environment"
local tr = require "language.tr"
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
---@param pack_set PackSet
---@return Pack?
---@return boolean? installed whether the launcher lists it
local function find_pack(saved, pack_set)
  local installed = load_order.installed(pack_set)[saved.name]
  if installed then
    return installed, true
  end
  local path = saved.path
  local pack = type(path) == "string"
    and not native.may_be_remote(path)
    and files.is_folder_or_zip(path)
    and errors.collect(discover.in_folder, { path = path, shown = path })
  pack = pack and pack.name == saved.name and pack or nil
  for _, example in ipairs(examples.list(pack_set.data)) do
    local is_elsewhere = pack and native.realpath(example.home.path) ~= path
    if example.name == saved.name and not is_elsewhere then
      return example, true
    end
  end
  return pack, false
end

---@param pack Pack
---@param other Pack
---@return boolean
local function rules_out(pack, other)
  for _, constraint in ipairs(pack.constraints) do
    if constraint.name == other.name and versions.forbids(constraint, other.version) then
      return true
    end
  end
  return false
end

---Adds a pack and all that it needs to `chosen`, as far as they can load with the packs there.
---@param pack Pack
---@param chosen table<string, Pack>
---@param find fun(name: string): Pack?
---@return string? obstacle in words that follow the pack's name and "which"
local function add_with_dependencies(pack, chosen, find)
  for name, other in native.deterministic.pairs(chosen) do
    if rules_out(pack, other) or rules_out(other, pack) then
      return tr('cannot be used with "{name}"', { name = name })
    end
  end
  chosen[pack.name] = pack
  versions.prefer_whole_names(pack, find)
  for _, name in ipairs(pack.depends or {}) do
    if not chosen[name] then
      local needed = find(name)
      local obstacle = not needed and tr("is not installed")
        or add_with_dependencies(needed --[[@as Pack]], chosen, find)
      if obstacle then
        chosen[pack.name] = nil
        return tr('needs "{name}", which {obstacle}', { name = name, obstacle = obstacle })
      end
    end
  end
end

---@param saved SavedPack
---@return string
local function display_name(saved)
  return ('"%s"%s'):format(saved.name, saved.version == "0" and "" or " " .. saved.version)
end

---@param saved SavedPack
---@param pack Pack
---@param installed? boolean
---@return string
local function describe_found(saved, pack, installed)
  local text = pack.version == saved.version
      and tr.mark("it was played with {pack}, which {obstacle}")
    or pack.version == "0" and tr.mark(
      "it was played with {pack}, and a copy with no version {obstacle}"
    )
    or tr.mark("it was played with {pack}, and version {version} {obstacle}")
  local obstacle = installed and tr("is installed but not switched on") or tr("is not switched on")
  return tr(text, { pack = display_name(saved), version = pack.version, obstacle = obstacle })
end

---@class PackComparison
---@field lines string[] one for each pack that is missing or older, for standard error
---@field text string the same, for a dialog
---@field folders string[] of the missing packs that can be switched on
---@field switch_on? string the label of the button that loads those packs
---@field go_on string the label of the button that continues without them

---@class PackComparisonRequest
---@field saved? SavedPack[]
---@field data string the engine's data folder
---@field user_mods? string
---@field only_older boolean the player has been told of the missing packs already

---Its texts are deferred messages, as a save may be opened before the player's language is read.
---@param request PackComparisonRequest
---@return PackComparison
function save_compatibility.compare(request)
  local _ <close> = sandbox.deferring_scope()
  local lines, advice, folders, names, missing = {}, {}, {}, {}, 0
  local pack_set = { data = request.data, user_mods = request.user_mods, by_name = {} }
  local chosen, saved_packs, saved_by_name = {}, {}, {}
  for name, pack in pairs(loader.packs) do
    chosen[name] = pack
  end
  for _, saved in ipairs(request.saved or {}) do
    local valid = type(saved) == "table"
      and type(saved.name) == "string"
      and type(saved.version) == "string"
    if valid then
      saved_packs[#saved_packs + 1], saved_by_name[saved.name] = saved, saved
    end
  end
  ---@param name string
  ---@return Pack?
  local function find(name)
    return saved_by_name[name] and find_pack(saved_by_name[name], pack_set)
      or load_order.find(pack_set, name)
  end
  for _, saved in ipairs(saved_packs) do
    local loaded, shown = loader.packs[saved.name], display_name(saved)
    if not loaded and not request.only_older then
      local pack, installed = find_pack(saved, pack_set)
      local obstacle = tr("is not installed") ---@type string?
      if pack then
        obstacle = add_with_dependencies(pack, chosen, find)
      end
      missing = missing + 1
      if pack and not obstacle then
        lines[#lines + 1] = describe_found(saved, pack, installed)
        advice[#lines] = "; to load it, add --mod " .. pack.home.path
        folders[#folders + 1], names[#names + 1] = pack.home.path, saved.name
      else
        lines[#lines + 1] =
          tr("it was played with {pack}, which {obstacle}", { pack = shown, obstacle = obstacle })
      end
    elseif loaded and versions.compare(loaded.version, saved.version) < 0 then
      lines[#lines + 1] = tr(
        "it was played with {pack}, and {version} is older",
        { pack = shown, version = loaded.version }
      )
    end
  end
  local sentences = {}
  local reassurance = tr("If you go on, nothing is lost: what a mod added is kept for its return.")
  local which = #names > MAX_NAMES_ON_BUTTON and tr.plural("{count} mod", "{count} mods", #names)
    or table.concat(names, ", ")
  for i, line in ipairs(lines) do
    sentences[i], lines[i] = tr.capitalize(line), line .. (advice[i] or "")
  end
  return {
    lines = lines,
    text = ("%s.\n\n%s"):format(table.concat(sentences, ".\n"), reassurance),
    folders = folders,
    switch_on = names[1] and tr("Switch on {name}", { name = which }),
    go_on = missing == 0 and tr("Go on") or missing == 1 and tr("Go on without it") or tr(
      "Go on without them"
    ),
  }
end

return save_compatibility
