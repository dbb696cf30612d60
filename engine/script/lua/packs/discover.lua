-- Finds packs: bundled packs, packs in folders and zips, and the pack that contains a given file.

local errors = require "sandbox.errors"
local files = require "files"
local manifest = require "packs.manifest"
local native = require "native"
local zipped = require "packs.zipped"

local discover = {}

---Every other bundled pack is a game.
discover.NON_GAMES = { core = true, editor = true }

---@alias PackPart "assemblages"|"scripts"|"worlds"|"assets"|"tests"

---Where each part of a bundled pack is, under the engine's data folder.
---@type table<PackPart, string>
local BUNDLED_PARTS = {
  assemblages = "assemblages",
  scripts = "scripts",
  worlds = "worlds",
  assets = "assets",
  tests = "tests/scenarios",
}

---@class Pack
---@field name string
---@field version string
---@field doc? string
---@field exports? string[] the libraries that other packs may require; nil for all
---@field depends? string[] nil with no pack.lua: it then depends on the game being run
---@field optional string[]
---@field constraints Constraint[] the entries of `depends`, `optional` and `conflicts`
---@field home File its folder or zip; for a bundled pack, that of its scripts
---@field parts table<PackPart, File>
---@field bundled? boolean
---@field reach? table<string, Pack> the packs whose libraries this pack may require

---@param home File
---@param parts table<PackPart, File>
---@return Pack?
local function describe(home, parts)
  local file = files.inside(home, "pack.lua")
  local real = native.realpath(home.path) or home.path
  local folder_name = select(2, files.split(real)) ---@type string?
  if files.is_zip(home.path) then
    folder_name = zipped.open(home, parts)
  end
  if not folder_name then
    return nil
  end
  folder_name = folder_name:gsub(":", "_")
  local has_manifest = files.is_within(file, real)
  local declared = not has_manifest and {} or manifest.read(file, folder_name)
  return declared
    and {
      name = declared.name or folder_name,
      version = declared.version or "0",
      doc = declared.doc,
      exports = declared.exports,
      depends = declared.depends or has_manifest and {} or nil,
      optional = declared.optional or {},
      constraints = declared.constraints or {},
      home = home,
      parts = parts,
    }
end

---@param data string the engine's data folder
---@return string[]
function discover.bundled_names(data)
  local names = {}
  for _, name in ipairs(files.names(data .. "/scripts")) do
    if files.mode(("%s/scripts/%s/pack.lua"):format(data, name)) then
      names[#names + 1] = name
    end
  end
  return names
end

---@param data string
---@param name string
---@return Pack?
function discover.bundled(data, name)
  local parts = {}
  for part, folder in pairs(BUNDLED_PARTS) do
    parts[part] = files.inside({ path = data, shown = "" }, folder .. "/" .. name)
  end
  local is_there = name:find("^[%w_]+$") and files.has_name(data .. "/scripts", name)
  if is_there and files.mode(parts.scripts.path .. "/pack.lua") then
    local pack = assert(describe(parts.scripts, parts), "a bundled pack is damaged")
    pack.bundled = true
    return pack
  end
end

---@param home File a folder or a zip
---@return Pack?
function discover.in_folder(home)
  local parts = {}
  for part in pairs(BUNDLED_PARTS) do
    parts[part] = files.inside(home, part)
  end
  return describe(home, parts)
end

---Reads each subfolder and each zip as a pack. An entry whose zip or pack.lua is invalid has
---`problems` and no `pack`.
---@param path string
---@return { home: File, pack?: Pack, problems: string[] }[]
function discover.all_in_folder(path)
  local found = {}
  for _, name in ipairs(files.names(path)) do
    local home = { path = path .. "/" .. name, shown = path .. "/" .. name }
    if files.is_folder_or_zip(home.path) then
      local pack, problems = errors.collect(discover.in_folder, home)
      found[#found + 1] = { home = home, pack = pack, problems = problems }
    end
  end
  return found
end

---The files of one part of a pack.
---@param pack Pack
---@param part PackPart
---@return File[]
function discover.list(pack, part)
  local folder = pack.parts[part]
  local root = folder and native.realpath(pack.bundled and folder.path or pack.home.path)
  return root and files.list(folder, root) or {}
end

---What a pack name or a path on the command line resolves to.
---@class Target
---@field pack? Pack
---@field file? File if it named a file
---@field part? PackPart if it named a part of the pack, or something in one
---@field relative? string its path within that part

---@param data string
---@param real string
---@return Target?
local function within_bundled(data, real)
  for part, folder in pairs(BUNDLED_PARTS) do
    local below = files.below(real, native.realpath(data .. "/" .. folder)) or ""
    local name, relative = below:match("^([^/]*)/?(.*)$")
    local pack = discover.bundled(data, name)
    if pack then
      return { pack = pack, part = part, relative = relative }
    end
  end
end

---Finds the pack that contains a path. A folder with no pack.lua counts as a pack only for a file
---directly in its `worlds` or `tests`.
---@param typed string
---@param real string
---@return Target?
local function within_folder(typed, real)
  local relative, folder, depth = "", real, files.mode(real) == "file" and 0 or 1
  while folder ~= "" and not files.mode(folder .. "/pack.lua") do
    local parent, name = files.split(folder)
    local claimed = files.mode(parent .. "/pack.lua") or depth == 1 and name:find("^[wt]")
    if BUNDLED_PARTS[name] and claimed then
      local tail = "/" .. name .. (relative == "" and "" or "/" .. relative)
      local shown = ("/" .. typed):sub(-#tail) == tail and typed:sub(1, -#tail - 1) or parent
      local pack = discover.in_folder({ path = parent, shown = shown })
      return { pack = pack, part = name, relative = relative }
    end
    relative, folder, depth = relative == "" and name or name .. "/" .. relative, parent, depth + 1
  end
end

---@param data string
---@param typed string a bundled pack's name, or a path
---@return Target? target nil once the problem has been reported
function discover.locate(data, typed)
  local bundled = discover.bundled(data, typed)
  if bundled then
    return { pack = bundled }
  end
  typed = typed:match("^(.-[^/])/*$") or typed
  local real, zip = native.realpath(typed), native.zip_of(typed)
  local refusal = zip and native.open_zip(zip)
  if refusal then
    return native.report(("%s: %s"):format(zip, refusal))
  elseif not real then
    local known = {}
    for _, name in ipairs(discover.bundled_names(data)) do
      known[name] = not discover.NON_GAMES[name] or nil
    end
    local hint = typed:find("[/.]") and "" or errors.suggest(typed, known)
    return native.report(
      ("%s: there is no such file, folder or bundled pack%s"):format(typed, hint)
    )
  elseif select(2, files.split(real)) == "pack.lua" then
    return discover.locate(data, typed:find("/") and files.split(typed) or ".")
  elseif files.is_zip(real) then
    local pack = discover.in_folder({ path = real, shown = typed })
    return pack and { pack = pack }
  end
  local target = within_bundled(data, real) or within_folder(typed, real)
  if target and not target.pack then
    return nil
  elseif files.mode(real) ~= "directory" then
    target = target or {}
    target.file = { path = real, shown = typed }
    return target
  end
  local pack = not target and discover.in_folder({ path = real, shown = typed })
  return target or pack and { pack = pack } or nil
end

return discover
