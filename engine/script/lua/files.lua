-- Paths, and the listing and reading of a pack's files. A path may go through a zip.

local lfs = require "lfs"
local native = require "native"

local files = {}

local SIZE_LIMIT_MB = 64
local FOLDER_DEPTH_LIMIT = 32

---A file, by the path that opens it and the one that messages show.
---@class File
---@field path string
---@field shown string
---@field relative? string within the folder that was listed

---@param path string
---@return "file"|"directory"|string|nil
function files.mode(path)
  return native.file_type(path)
end

---A zip's mode is "file", but it can be listed, and paths go through it.
---@param path string
---@return boolean
function files.is_zip(path)
  return native.zip_of(path) == path
end

---@param path string
---@return boolean
function files.is_folder_or_zip(path)
  return files.mode(path) == "directory" or files.is_zip(path)
end

---@param folder File
---@param name string
---@return File
function files.inside(folder, name)
  local shown = folder.shown == "" and name or folder.shown .. "/" .. name
  return { path = folder.path .. "/" .. name, shown = shown }
end

---A root such as "C:" or "//server/share" is one name, with no parent.
---@param path string
---@return string parent
---@return string name
function files.split(path)
  local parent, name = path:match("^(.*)/([^/]*)$")
  if not parent or path ~= "/" and path == native.path_root(path) then
    return "", path
  end
  return parent, name
end

---@param path string
---@return boolean
function files.is_absolute(path)
  return native.path_root(path) ~= ""
end

---Unlike a real path, it need not exist.
---@param path string
---@return string
function files.absolute(path)
  return files.is_absolute(path) and path
    or native.normalise_path(lfs.currentdir()):gsub("/$", "") .. "/" .. path
end

---The folders on the way to a path, from the outermost, but for its root.
---@param path string
---@return string[]
function files.folders_above(path)
  local folders = {}
  for slash in path:gmatch("()/", #native.path_root(path) + 2) do
    folders[#folders + 1] = path:sub(1, slash - 1)
  end
  return folders
end

---The part of `path` below `folder`, if it is there at all. Both are real paths.
---@param path string
---@param folder? string
---@return string?
function files.below(path, folder)
  if folder and (path .. "/"):sub(1, #folder + 1) == folder .. "/" then
    return path:sub(#folder + 2)
  end
end

---What editors, archivers and file managers leave lying about.
---@param name string
---@return boolean
function files.is_litter(name)
  return name:find("^[.#~]") ~= nil or name:find("~$") ~= nil or name == "__MACOSX"
end

---The names in a folder, sorted, without the litter. A missing folder has none.
---@param path string
---@return string[]
function files.names(path)
  local names = {}
  if files.is_folder_or_zip(path) then
    local all, problem = native.list_folder(path)
    if problem then
      error(("%s: %s"):format(path, problem), 0)
    end
    for _, name in ipairs(all) do
      if not files.is_litter(name) then
        names[#names + 1] = name
      end
    end
  end
  table.sort(names)
  return names
end

---Whether a folder has exactly this name in it, even on a system that ignores the case of letters.
---@param folder string
---@param name string
---@return boolean
function files.has_name(folder, name)
  for _, other in ipairs((native.list_folder(folder))) do
    if other == name then
      return true
    end
  end
  return false
end

---Whether `file` is really within `fence`. A link that leads out is reported.
---@param file File
---@param fence string a real path
---@return boolean
function files.is_within(file, fence)
  local real = native.realpath(file.path)
  if real and files.below(real, fence) then
    return true
  elseif lfs.symlinkattributes(file.path, "mode") then
    local fault = real and "leads out of its pack" or "leads nowhere"
    native.report(("%s: this link %s; put the file itself here"):format(file.shown, fault))
  end
  return false
end

---Every file under a folder, sorted by path.
---@param top File
---@param fence string a real path that links may not leave
---@return File[]
function files.list(top, fence)
  local found, entered = {}, {}

  ---@param folder File
  ---@param prefix string
  ---@param depth integer
  local function visit(folder, prefix, depth)
    local real = native.realpath(folder.path) or folder.path
    if entered[real] or depth > FOLDER_DEPTH_LIMIT then
      local text = "%s: this folder is linked twice, or is nested over %d deep"
      return native.report(text:format(folder.shown, FOLDER_DEPTH_LIMIT))
    end
    entered[real] = true
    for _, name in ipairs(files.names(folder.path)) do
      local file = files.inside(folder, name)
      file.relative = prefix .. name
      local mode = files.is_within(file, fence) and files.mode(file.path)
      if mode == "directory" then
        visit(file, file.relative .. "/", depth + 1)
      elseif mode == "file" then
        found[#found + 1] = file
      end
    end
  end

  if files.is_within(top, fence) then
    visit(top, "", 0)
  end
  return found
end

---@param file File
---@return string
function files.extension(file)
  return (file.path:match("%.([^./]+)$") or ""):lower()
end

---@param file File
---@return string? text
---@return string? problem
function files.read(file)
  local text, problem = native.read_file(file.path, SIZE_LIMIT_MB)
  return text, problem and ("%s: %s"):format(file.shown, problem)
end

---Raises if a path that is to be written goes through a zip.
---@param path string
function files.refuse_zipped(path)
  local zip = native.zip_of(path)
  if zip and zip ~= path then
    local text = "%s: this is in a zip, which Loam never changes; unzip %s, or save elsewhere"
    error(text:format(path, select(2, files.split(zip))), 0)
  end
end

---Whole or not at all.
---@param path string
---@param text string
function files.write(path, text)
  files.refuse_zipped(path)
  local problem = native.replace_file(path, text)
  if problem then
    error(problem, 0)
  end
end

---Gives a damaged file another name, so that a new one does not destroy it.
---@param path string
---@return string path
function files.set_aside(path)
  local number = 1
  while files.mode(path .. ".damaged-" .. number) do
    number = number + 1
  end
  local target = path .. ".damaged-" .. number
  local why = native.rename_file(path, target)
  return why and error(("%s: cannot set it aside: %s"):format(path, why), 0) or target
end

---Keeps other programs from locking the file, until it is closed. Never waits.
---@param file file*
---@return boolean locked
function files.try_lock(file)
  -- With no length, Windows locks only the bytes that the file has, which may be none.
  return lfs.lock(file, "w", 0, 1) == true
end

---With any folders above it that are missing.
---@param path string
function files.make_folder(path)
  files.refuse_zipped(path .. "/")
  for _, folder in ipairs(files.folders_above(path .. "/")) do
    local made, why = lfs.mkdir(folder)
    if not made and files.mode(folder) ~= "directory" then
      error(("%s: cannot make this folder: %s"):format(folder, why), 0)
    end
  end
end

return files
