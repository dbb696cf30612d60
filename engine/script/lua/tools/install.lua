-- `loam install`: checks a zipped pack without running its scripts, and copies it into the user's
-- mods folder.

local discover = require "packs.discover"
local errors = require "sandbox.errors"
local files = require "files"
local layout_warnings = require "packs.layout_warnings"
local native = require "native"
local source = require "packs.source"
local zipped = require "packs.zipped"

local install = {}

---@class InstallRequest
---@field file string
---@field data string the engine's data folder
---@field mods string the user's mods folder

---Unpacks every file, to test it against its checksum, and compiles the Lua that would be loaded.
---@param pack Pack
local function check_files(pack)
  layout_warnings.check_folders(pack, {})
  for _, file in ipairs(files.list(pack.home, assert(native.realpath(pack.home.path)))) do
    local part = file.relative:match("^(.-)/")
    if pack.parts[part] and part ~= "assets" and files.extension(file) == "lua" then
      source.compile(file, {})
    else
      local problem = native.verify_file(file.path)
      if problem then
        native.report(("%s: %s"):format(file.shown, problem))
      end
    end
  end
end

---@param path string
---@return Pack?
local function read_pack(path)
  local mode = files.mode(path)
  if not mode then
    error(path .. ": there is no such file", 0)
  elseif mode == "directory" then
    error(path .. ": this is a folder; make a zip of it with loam pack, and install that", 0)
  elseif not files.is_zip(path) then
    error(path .. ": only a pack in a .zip file can be installed", 0)
  end
  local pack = discover.in_folder({ path = path, shown = path })
  if pack then
    check_files(pack)
  end
  return pack
end

---The installed zips that hold a pack of this name. Raises if a folder holds one.
---@param pack Pack
---@param mods string
---@return Pack[]
local function installed_copies(pack, mods)
  local copies = {}
  for _, found in ipairs(discover.all_in_folder(mods)) do
    local name = found.pack and found.pack.name or select(2, files.split(found.home.path))
    if name == pack.name and not files.is_zip(found.home.path) then
      local text = "%s: %s is already installed as the folder %s, which may hold somebody's work;"
        .. " move that folder away, and install again"
      error(text:format(pack.home.shown, pack.name, found.home.path), 0)
    end
    copies[#copies + 1] = name == pack.name and found.pack or nil
  end
  return copies
end

---NAME.zip, unless something other than this pack has that name.
---@param pack Pack
---@param mods string
---@return string path
---@return boolean damaged whether a zip that cannot be read is there
local function choose_path(pack, mods)
  local stem, number = mods .. "/" .. zipped.file_name(pack.name), 1
  local path = stem .. ".zip"
  while files.mode(path) do
    local other = errors.collect(discover.in_folder, { path = path, shown = path })
    if files.is_zip(path) and (not other or other.name == pack.name) then
      return path, not other
    end
    number = number + 1
    path = ("%s (%d).zip"):format(stem, number)
  end
  return path, false
end

---@param from string
---@param to string
local function rename(from, to)
  local why = native.rename_file(from, to)
  if why then
    error(("%s: cannot write it: %s"):format(to, why), 0)
  end
end

---Copies a zip to a hidden file beside `path`.
---@param zip string
---@param path string
---@return string draft
local function copy_beside(zip, path)
  local folder, name = files.split(path)
  local draft = ("%s/.%s.part"):format(folder, name)
  files.make_folder(folder)
  local problem = native.copy_file(zip, draft)
  return problem and error(problem, 0) or draft
end

---The new zip takes the place of an old one in a single step, and only then gets its own name. So
---an interruption leaves the old pack or the new one, and never neither.
---@param draft string
---@param path string
---@param copies Pack[]
local function replace(draft, path, copies)
  local first = copies[1] and copies[1].home.path or path
  rename(draft, first)
  for i = 2, #copies do
    local removed, why = os.remove(copies[i].home.path)
    if not removed then
      error("cannot remove an older copy of the pack: " .. why, 0)
    end
  end
  rename(first, path)
end

---@param pack Pack
---@param copies Pack[]
---@return string
local function summary(pack, copies)
  local text = "Installed " .. pack.name .. (pack.version == "0" and "" or " " .. pack.version)
  for _, copy in ipairs(copies) do
    if copy.version ~= pack.version and copy.version ~= "0" then
      return ("%s, in place of %s."):format(text, copy.version)
    end
  end
  return text .. (copies[1] and ", in place of an earlier copy." or ".")
end

---@param request InstallRequest
function install.run(request)
  local pack, problems = errors.collect(read_pack, request.file)
  if not pack or problems[1] then
    error(problems[1]:match("^[^\n]*"), 0) -- a player has no use for a traceback
  elseif discover.bundled(request.data, pack.name) then
    local text = '%s: this pack is named "%s", like one that comes with Loam; it needs another name'
    error(text:format(request.file, pack.name), 0)
  end
  local copies = installed_copies(pack, request.mods)
  local path, damaged = choose_path(pack, request.mods)
  local draft, line = copy_beside(request.file, path), summary(pack, copies)
  if damaged then
    local aside = select(2, files.split(files.set_aside(path)))
    line = ("%s A zip that could not be read was set aside as %s."):format(line, aside)
  end
  replace(draft, path, copies)
  io.stdout:write(line:gsub("%c", " "), "\n")
end

return install
