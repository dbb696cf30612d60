-- The mods that the player of an exported game has installed. Each is on until it is switched off,
-- which mods.lua in the user folder remembers by its name.

local discover = require "packs.discover"
local errors = require "sandbox.errors"
local files = require "files"
local load_order = require "packs.load_order"
local native = require "native"
local settings = require "user.settings"
local zipped = require "packs.zipped"

local mods = {}

---@class ModFolders
---@field data string the engine's data folder
---@field user? string the user's folder, ending with a slash

---@class PlayerMod
---@field pack Pack
---@field on boolean
---@field needs table<string, boolean> the installed mods that it depends on, directly or not

---Whether the game came with a pack of this name.
---@param folders ModFolders
---@param name string
---@return boolean
function mods.is_shipped(folders, name)
  return discover.bundled(folders.data, name) ~= nil
    or files.mode(folders.data .. "/packs/" .. zipped.file_name(name)) ~= nil
end

---@param folders ModFolders
---@return table<string, boolean?>
local function read_off(folders)
  local read = errors.collect(settings.read, folders.user .. "mods.lua") or {}
  return type(read.off) == "table" and read.off or {}
end

---@param pack Pack
---@param installed table<string, Pack>
---@param needs table<string, boolean>
---@return table<string, boolean> needs
local function add_needs(pack, installed, needs)
  for _, name in ipairs(pack.depends or {}) do
    if installed[name] and not needs[name] then
      needs[name] = true
      add_needs(installed[name], installed, needs)
    end
  end
  return needs
end

---In order of name. A mod is off while one that it needs is.
---@param folders ModFolders
---@return PlayerMod[]
function mods.list(folders)
  local pack_set = { data = folders.data, user_mods = folders.user .. "mods", by_name = {} }
  local installed, off, list = {}, read_off(folders), {}
  for name, pack in pairs(load_order.installed(pack_set)) do
    installed[name] = not mods.is_shipped(folders, name) and pack or nil
  end
  for name, pack in native.deterministic.pairs(installed) do
    local mod = { pack = pack, on = not off[name], needs = add_needs(pack, installed, {}) }
    for needed in pairs(mod.needs) do
      mod.on = mod.on and not off[needed]
    end
    list[#list + 1] = mod
  end
  return list
end

---Switching a mod on also switches on those that it needs.
---@param folders ModFolders
---@param mod PlayerMod
---@param on boolean
function mods.switch(folders, mod, on)
  local off = read_off(folders)
  off[mod.pack.name] = not on or nil
  for needed in pairs(on and mod.needs or {}) do
    off[needed] = nil
  end
  settings.write({ path = folders.user .. "mods.lua", values = { off = off } })
end

---The folders and zips of the mods that are on.
---@param folders ModFolders
---@return string[]
function mods.paths(folders)
  local paths = {}
  for _, mod in ipairs(folders.user and mods.list(folders) or {}) do
    paths[#paths + 1] = mod.on and mod.pack.home.path or nil
  end
  return paths
end

return mods
