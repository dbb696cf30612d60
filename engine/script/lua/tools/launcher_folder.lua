-- What the launcher does to the user's mods folder: it installs a pack, removes one, and opens the
-- folder in the desktop's file manager.

local file_names = require "file_names"
local files = require "files"
local launcher_choice = require "tools.launcher_choice"
local launcher_jobs = require "tools.launcher_jobs"
local launcher_packs = require "tools.launcher_packs"
local lfs = require "lfs"
local native = require "native"
local tr = require "language.tr"

local launcher_folder = {}

---@class Notice
---@field text string
---@field failed? boolean
---@field of_install? boolean

---The files that wait to be installed. The first is being installed now.
---@type { path: string, done: fun(notice: Notice) }[]
local installs = {}

local function install_next()
  launcher_jobs.start({ "install", installs[1].path }, function(result)
    local install, failed = table.remove(installs, 1), result.status ~= 0
    local line = launcher_packs.shorten(failed and result.errors or result.output)
    if installs[1] then
      install_next()
    end
    line = line ~= "" and line or tr("{path}: it could not be installed", install)
    install.done({ text = line, failed = failed })
  end)
end

---Installs or updates a pack with `loam install`, one file at a time.
---@param path string
---@param done fun(notice: Notice)
function launcher_folder.install(path, done)
  installs[#installs + 1] = { path = path, done = done }
  if #installs == 1 then
    install_next()
  end
end

---Finds the pack that a line from `loam install` is about, such as "Installed slimes 1.0."
---@param line string
---@return LauncherEntry?
function launcher_folder.installed_pack(line)
  local found, longest = nil, 0
  for _, entry in ipairs(launcher_packs.all) do
    local version = entry.version == "0" and "" or " " .. entry.version:gsub("%c", " ")
    local start = "Installed " .. entry.name .. version
    if #start > longest and line:find("^" .. start:gsub("%p", "%%%0") .. "[,.]") then
      found, longest = entry, #start
    end
  end
  return found
end

---@return boolean
function launcher_folder.is_installing()
  return installs[1] ~= nil
end

---Where a removed pack goes: a path that is not in use, in a folder beside the mods folder.
---@param entry LauncherEntry
---@return string
function launcher_folder.removal_path(entry)
  local folder = files.split(assert(launcher_packs.folder)) .. "/removed-mods/"
  local name = select(2, files.split(entry.target))
  local path, number = folder .. name, 1
  while lfs.symlinkattributes(path, "mode") do
    number = number + 1
    path = ("%s%d-%s"):format(folder, number, name)
  end
  return path
end

---Moves an installed pack out of the mods folder, and switches off the mods that need it.
---@param entry LauncherEntry
---@return Notice
function launcher_folder.remove(entry)
  local path = launcher_folder.removal_path(entry)
  local moved, why = pcall(files.make_folder, (files.split(path)))
  if moved then
    moved, why = os.rename(entry.target, path)
  end
  if not moved then
    return {
      text = tr('Cannot remove "{name}": {why}', { name = entry.name, why = why }),
      failed = true,
    }
  end
  local copies = 0
  for _, other in ipairs(launcher_packs.all) do
    copies = copies + (other.name == entry.name and 1 or 0)
  end
  if copies == 1 and not entry.title then
    launcher_choice.switch(entry, false)
    launcher_choice.forget(entry.name)
  end
  return { text = tr('Removed "{name}". It is now in {path}', { name = entry.name, path = path }) }
end

---@return Notice
function launcher_folder.open()
  local folder = assert(launcher_packs.folder)
  local url = "file://" .. folder:gsub("[^A-Za-z0-9/._~-]", file_names.percent_encode)

  -- Windows opens a path with a drive or a server as it is, and may misread accents in a URL.
  local _, problem = native.drive("open_url", native.path_root(folder) == "/" and url or folder)
  if problem then
    return {
      text = tr("Cannot open {path}: {why}", { path = folder, why = problem }),
      failed = true,
    }
  end
  return { text = tr("Your mods are in {path}", { path = folder }) }
end

return launcher_folder
