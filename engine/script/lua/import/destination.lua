-- The pack that an import writes into. A hidden record there lists the files that the last import
-- of the same source wrote, with their hashes. Only those are replaced or removed, and only while
-- nobody has changed them. If the pack does not load afterwards, every change is undone.

local files = require "files"
local lfs = require "lfs"
local native = require "native"

local destination = {}

---@type string
local folder

---The record's path within the pack.
---@type string
local record

---The hash of each file in the record, by its path within the pack.
---@type table<string, string>
local recorded = {}

---The kind and the name of each definition in those files, with a space between.
---@type table<string, boolean>
local generated = {}

---@param path string within the pack
---@return string? contents nil if there is nothing there
local function read(path)
  local whole = folder .. "/" .. path
  if files.mode(whole) then
    local contents, problem = files.read({ path = whole, shown = whole })
    return contents or error(problem, 0)
  end
end

---Version control may change the line endings of a text file, which is no edit.
---@param path string
---@param contents string
---@return string
local function hash_of(path, contents)
  return ("%016x"):format(
    native.hash(0, path:find("%.lua$") and contents:gsub("\r\n", "\n") or contents)
  )
end

---Call first.
---@param pack_folder string
---@param source string a plain name for the file that is imported
function destination.open(pack_folder, source)
  folder, record = pack_folder, ".imported-" .. source
  for hash, path in (read(record) or ""):gmatch("(%x+) (%l+/[%w_/-]+%.%w+)%s") do
    recorded[path] = hash
    local text = path:find("^assemblages/") and read(path) or ""
    for kind, name in text:gmatch('\n(%l+) "(.-)"') do
      generated[kind .. " " .. name] = true
    end
  end
end

---Whether a definition comes from the last import, so that this one must make it again.
---@param kind string
---@param name string
---@return boolean
function destination.is_generated(kind, name)
  return generated[kind .. " " .. name] == true
end

---@class FileChange
---@field path string
---@field old? string
---@field new? string

---@param wanted table<string, string> contents, by their paths within the pack
---@return FileChange[]? changes nil once the files in the way have been reported
local function plan(wanted)
  local paths, changes, lines, blocked = {}, {}, {}, false
  for _, source in ipairs({ recorded, wanted }) do
    for path in pairs(source) do
      paths[path] = true
    end
  end
  for path in native.deterministic.pairs(paths) do
    local old, new = read(path), wanted[path]
    local old_hash, new_hash = old and hash_of(path, old), new and hash_of(path, new)
    if old_hash ~= new_hash and old and old_hash ~= recorded[path] then
      local why = recorded[path] and "this was edited after it was imported, which would be lost"
        or "this is there already, and no import of this file wrote it"
      native.report(("%s/%s: %s; move it out of the pack, or delete it"):format(folder, path, why))
      blocked = true
    elseif old_hash ~= new_hash then
      changes[#changes + 1] = { path = folder .. "/" .. path, old = old, new = new }
    end
    lines[#lines + 1] = new and path ~= "pack.lua" and ("%s %s\n"):format(new_hash, path) or nil
  end
  local old, new = read(record), table.concat(lines)
  changes[#changes + 1] = old ~= new and { path = folder .. "/" .. record, old = old, new = new }
    or nil
  return not blocked and changes or nil
end

---@param path string
---@param contents string
local function create(path, contents)
  local file, why = io.open(path, "wb")
  if file then
    why = select(2, file:write(contents))
    why = select(2, file:close()) or why
  end
  if why then
    error(("%s: cannot write it: %s"):format(path, why), 0)
  end
end

---@param change FileChange
---@param done FileChange[] gains the change, after the folders that it needed
local function apply(change, done)
  for _, above in ipairs(files.folders_above(change.path)) do
    if files.mode(above) ~= "directory" then
      files.make_folder(above)
      done[#done + 1] = { path = above }
    end
  end
  done[#done + 1] = change
  if not change.new then
    assert(os.remove(change.path))
  elseif change.old then
    files.write(change.path, change.new)
  else
    create(change.path, change.new) -- thousands of tiles would each wait for the disk
  end
end

---@param wanted table<string, string> contents, by their paths within the pack
---@return boolean written false once the reason has been reported
function destination.write(wanted)
  local changes, done = plan(wanted), {}
  if not changes then
    return false
  end
  local written, problem = pcall(function()
    for _, change in ipairs(changes) do
      apply(change, done)
    end
    local _, mistakes = native.drive("check_pack", folder .. "/")
    if mistakes then
      error(("%s\n%s would not load, so nothing was imported"):format(mistakes, folder), 0)
    end
  end)
  for i = written and 0 or #done, 1, -1 do
    if done[i].old then
      pcall(files.write, done[i].path, done[i].old)
    elseif not lfs.rmdir(done[i].path) then
      os.remove(done[i].path)
    end
  end
  return written or error(problem, 0)
end

return destination
