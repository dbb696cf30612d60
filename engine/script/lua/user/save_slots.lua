-- The files of the player's saves. A save's name is any text, so its file's name escapes it.

local files = require "files"
local lfs = require "lfs"
local tr = require "language.tr"

local save_slots = {}

local NAME_LIMIT = 40

---@alias SlotRequest { folder?: string, game: string, name: string }

---@param name string
---@return string
local function escaped(name)
  return (
    name:gsub("[^%w _\128-\255-]", function(character)
      return ("%%%02X"):format(character:byte())
    end)
  )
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
  return (request.folder or error("there is no folder for the user's files", 0))
    .. "/"
    .. escaped(request.game)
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
---@return string path
function save_slots.find(request)
  for _, save in ipairs(found(request)) do
    if save.name == request.name then
      return save.path
    end
  end
  error(tr('there is no save called "{name}"', request), 0)
end

---@param request SlotRequest
---@return string path where there is no file yet
function save_slots.claim(request)
  local name = request.name:match("^%s*(.-)%s*$")
  local path = ("%s/%s.save"):format(folder_of(request), escaped(name))
  if name == "" or (utf8.len(name) or math.huge) > NAME_LIMIT then
    error(tr("a name has from 1 to {most} letters", { most = NAME_LIMIT }), 0)
  elseif files.mode(path) then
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
  local moved, why = os.rename(path, target)
  if not moved then
    error(("%s: cannot delete it: %s"):format(path, why), 0)
  end
  os.rename(path .. ".backups", target .. ".backups")
  return true
end

return save_slots
