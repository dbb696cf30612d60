-- Keeps a copy of unsaved work in the user's folder, for the next start to offer after a crash.
-- Each editor holds a lock beside its copy, so one that is still running is not taken for a crash.

local catalogue = require "catalogue"
local document = require "document"
local files = require "files"
local storage = require "storage"
local world_writer = require "world_writer"

local recovery = {}

local IDLE_SECONDS, LONGEST_SECONDS = 1, 20

local folder = catalogue.run.user and catalogue.run.user .. "recovery/"

---The path of this editor's files, without their endings; and its lock.
---@type string?, file*?
local stem, lock

local seen, seen_at, written, written_at = 0, 0, 0, 0

---@class RecoveryFile
---@field stem string
---@field draft string
---@field path? string of the world that it is a copy of
---@field folder? string where that was to go, if it had no name yet

---@param path string
---@return file*?
local function take_lock(path)
  local file = io.open(path .. ".lock", "a")
  if file and not files.try_lock(file) then
    file:close()
    return nil
  end
  return file
end

---@return RecoveryFile?
function recovery.find()
  for _, name in ipairs(folder and files.names(folder) or {}) do
    local other = name:find("%.lua$") and folder .. name:sub(1, -5)
    local held <close> = other and other ~= stem and take_lock(other) or nil
    if other and held then
      local path = files.read({ path = other .. ".path", shown = name }) or ""
      return {
        stem = other,
        draft = other .. ".lua",
        path = path:match("^.*[^/]$"),
        folder = path:match("^(.+)/$"),
      }
    end
  end
end

---@param path? string a stem
function recovery.discard(path)
  for _, ending in ipairs(path and { ".lua", ".path", ".lock" } or {}) do
    os.remove(path .. ending)
  end
end

---Deletes this editor's recovery files. Call when nothing is unsaved, or the user discards the
---changes.
function recovery.clear()
  recovery.discard(stem)
  if lock then
    lock:close()
    os.remove(stem .. ".lock") -- Windows could not while it was open
  end
  stem, lock = nil, nil
end

function recovery.write()
  written = document.changes
  if not document.has_changed() or not folder then
    return recovery.clear()
  elseif not stem then
    files.make_folder(folder)
    stem = ("%s%d-%08x"):format(folder, os.time(), math.random(0) & 0xffffffff)
    lock = take_lock(stem)
  end
  local path = storage.path or storage.home and storage.home.parts.worlds.path .. "/" or ""
  files.write(stem .. ".path", path == "" and path or files.absolute(path))
  files.write(stem .. ".lua", world_writer.text())
end

---Call each frame. Writes the recovery file once editing pauses, or after LONGEST_SECONDS
---regardless.
---@param time number
function recovery.watch(time)
  if seen ~= document.changes then
    seen, seen_at = document.changes, time
  end
  if written == seen then
    written_at = time
  elseif time > seen_at + IDLE_SECONDS or time > written_at + LONGEST_SECONDS then
    recovery.write()
  end
end

return recovery
