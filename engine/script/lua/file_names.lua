-- Names of files that mean the same on every system. Windows has the strictest rules, and Loam
-- applies them everywhere, so that packs and the user folder can be copied between systems.

local files = require "files"
local native = require "native"

local file_names = {}

local FORBIDDEN = '[%c<>:"/\\|?*]'

local DEVICES = {}
for name in ("con prn aux nul conin$ conout$"):gmatch("%S+") do
  DEVICES[name] = true
end
for digit in ("0 1 2 3 4 5 6 7 8 9 ¹ ² ³"):gmatch("%S+") do
  DEVICES["com" .. digit], DEVICES["lpt" .. digit] = true, true
end

---Whether Windows takes the name for a device, as it does "CON" and "aux.lua".
---@param name string
---@return boolean
function file_names.is_device(name)
  return DEVICES[name:match("^[^.]*"):gsub(" +$", ""):lower()] == true
end

---Every byte of the text, as in "%2F".
---@param text string
---@return string
function file_names.percent_encode(text)
  return (text:gsub(".", function(byte)
    return ("%%%02X"):format(byte:byte())
  end))
end

---Percent-encodes whatever would keep the text from being the name of one file.
---@param text string
---@return string
function file_names.escape(text)
  local encode = file_names.percent_encode
  local name = text:gsub(FORBIDDEN, encode):gsub("[. ]$", encode)
  return file_names.is_device(name) and encode(name:sub(1, 1)) .. name:sub(2) or name
end

---The path of a file that is named after a pack, or any other text. It never leaves the folder. A
---file that is already there under the unescaped name keeps it.
---@param folder string
---@param text string
---@return string
function file_names.path(folder, text)
  local name = file_names.escape(text)
  return folder .. "/" .. (name ~= text and files.has_name(folder, text) and text or name)
end

---@param name string
---@return string?
local function fault_in(name)
  local forbidden = name:match(FORBIDDEN)
  if forbidden then
    return "Windows allows no " .. (forbidden:find("%c") and "control code" or forbidden)
      .. " in a name"
  elseif file_names.is_device(name) then
    return ('Windows takes the name "%s" for a device'):format(name)
  elseif name:find("[. ]$") then
    return ('Windows drops the end of the name "%s"'):format(name)
  end
end

---Finds the files that could not be copied or unzipped on Windows as they are named.
---@param paths string[] relative to one folder
---@return table<string, string> faults by path
function file_names.faults(paths)
  local faults, spellings = {}, {}
  for _, path in ipairs(paths) do
    for name, after in path:gmatch("([^/]+)()") do
      local spelling = path:sub(1, after - 1)
      local folded = native.fold_case(spelling)
      local other = spellings[folded] or spelling
      spellings[folded] = other
      faults[path] = faults[path]
        or fault_in(name)
        or other ~= spelling and ('Windows takes "%s" and "%s" for one'):format(other, spelling)
        or nil
    end
  end
  return faults
end

return file_names
