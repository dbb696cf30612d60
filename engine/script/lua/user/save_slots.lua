-- The files of the player's saves. A save's name is any text, so its file's name escapes it.

local file_names = require "file_names"
local files = require "files"
local lfs = require "lfs"
local native = require "native"
local tr = require "language.tr"

local save_slots = {}

local NAME_LIMIT = 40

---@alias SlotRequest { folder?: string, game: string, name: string }

---@param name string
---@return string
local function escaped(name)
  return (name:gsub("[^%w _\128-\255-]", file_names.percent_encode))
end

---@param name string
---@return string
local function unescaped(name)
  return (
    name:gsub("%%(%x%x)", function(digits)
      return string.char(tonumber(digits, 16))
    end)
  )
end

---@param request SlotRequest
---@return string
local function folder_of(request)
  local saves = request.folder or error("there is no folder for the user's files", 0)
  return file_names.path(saves, escaped(request.game))
end

---@param request SlotRequest
---@return { name: string, saved: string, path: string, time: integer }[]
local function found(request)
  local saves, folder = {}, folder_of(request)
  for _, file in ipairs(files.names(folder)) do
    local name, path = file:match("^(.+)%.save$"), folder .. "/" .. file
    local time = name and lfs.attributes(path, "modification")
    if time then
      local saved = os.date("%Y-%m-%d %H:%M", time)
      saves[#saves + 1] = { name = unescaped(name), saved = saved, path = path, time = time }
    end
  end
  table.sort(saves, function(a, b)
    return a.time > b.time or a.time == b.time and a.path < b.path
  end)
  return saves
end

---@param request SlotRequest
---@return { name: string, saved: string }[]
function save_slots.list(request)
  local list = {}
  for i, save in ipairs(found(request)) do
    list[i] = { name = save.name, saved = save.saved }
  end
  return list
end

---@param request SlotRequest
---@param name string
---@return string?
local function path_of(request, name)
  for _, save in ipairs(found(request)) do
    if save.name == name then
      return save.path
    end
  end
end

---@param request SlotRequest
---@return string path
function save_slots.find(request)
  return path_of(request, request.name)
    or error(tr('there is no save called "{name}"', request), 0)
end

---A path for a new save that no system takes for another save's, as Windows would "anna" for
---"Anna". One more letter is escaped each time, which leaves the save's name as it is.
---@param folder string
---@param name string
---@return string?
local function free_path(folder, name)
  local taken = {}
  for _, file in ipairs(files.names(folder)) do
    taken[native.fold_case(file)] = true
  end
  for count = 0, utf8.len(name) do
    local cut = utf8.offset(name, count + 1)
    local stem = file_names.percent_encode(name:sub(1, cut - 1)) .. escaped(name:sub(cut))
    local file = file_names.escape(stem .. ".save")
    if not taken[native.fold_case(file)] then
      return folder .. "/" .. file
    end
  end
end

---@param request SlotRequest
---@return string path where there is no file yet
function save_slots.claim(request)
  local name = request.name:match("^%s*(.-)%s*$")
  if name == "" or (utf8.len(name) or math.huge) > NAME_LIMIT then
    error(tr("a name has from 1 to {most} letters", { most = NAME_LIMIT }), 0)
  end
  local path = not path_of(request, name) and free_path(folder_of(request), name)
  if not path then
    error(tr('there is a save called "{name}" already', { name = name }), 0)
  end
  files.make_folder(folder_of(request))
  return path
end

---@param request SlotRequest
---@return true
function save_slots.discard(request)
  local path, bin = save_slots.find(request), folder_of(request) .. "/deleted"
  local number = 0
  local target
  files.make_folder(bin)
  repeat
    number = number + 1
    target = ("%s/%s %d.save"):format(bin, escaped(request.name), number)
  until not files.mode(target)
  local why = native.rename_file(path, target)
  if why then
    error(("%s: cannot delete it: %s"):format(path, why), 0)
  end
  native.rename_file(path .. ".backups", target .. ".backups")
  return true
end

return save_slots
