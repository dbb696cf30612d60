-- Reports mistakes that loading would otherwise ignore silently: misplaced or misnamed files, and
-- reads of undefined globals.

local error_hints = require "sandbox.error_hints"
local errors = require "sandbox.errors"
local file_names = require "file_names"
local files = require "files"
local native = require "native"

local layout_warnings = {}

local NAMES_SHOWN = 20

---Checks for misplaced files, capitalised folder names, and a pack nested one folder too deep.
---@param pack Pack
---@param warnings string[]
function layout_warnings.check_folders(pack, warnings)
  local any_part = false
  for _, folder in pairs(pack.parts) do
    any_part = any_part or files.mode(folder.path) ~= nil
  end
  for _, name in ipairs(pack.bundled and {} or files.names(pack.home.path)) do
    local lower, shown = name:lower(), pack.home.shown .. "/" .. name
    local is_pack = files.mode(("%s/%s/pack.lua"):format(pack.home.path, name))
    if name ~= lower and (pack.parts[lower] or lower == "pack.lua") then
      native.report(('%s: rename it "%s", in small letters'):format(shown, lower))
    elseif not any_part and not pack.depends and is_pack then
      local text = "%s: this is no pack, but has one in it; use %s itself"
      return native.report(text:format(pack.home.shown, shown))
    elseif not any_part and name:find("%.lua$") and name ~= "pack.lua" then
      local text = "%s: nothing here is run; move it into assemblages, scripts, worlds or tests"
      native.report(text:format(shown))
    elseif name ~= "pack.lua" and not pack.parts[name] then
      local extension = lower:match("%.(%w+)$")
      local hint = extension == "lua" and "; move it into scripts"
        or (extension == "po" or name == "translations") and "; move it to assets/translations"
        or native.asset_kind(name) and "; move it into assets"
        or not extension and errors.suggest(name, pack.parts):match("; did you mean.*")
      warnings[#warnings + 1] = hint and ("%s: warning: this is never read%s"):format(shown, hint)
        or nil
    end
  end
end

---Warns of NAME.lua.txt. Some text editors add the .txt, and file managers then hide it.
---@param file File a non-Lua file in a folder of Lua files
---@param warnings string[]
function layout_warnings.check_extension(file, warnings)
  if file.path:lower():find("%.lua%.txt$") then
    warnings[#warnings + 1] = file.shown
      .. ": warning: this is never read; take the .txt off its name"
  end
end

---Warns of files that Windows could not hold under their names. They load from a zip even there.
---@param listed File[] the files of one part of a pack
---@param warnings string[]
function layout_warnings.check_names(listed, warnings)
  local paths = {}
  for i, file in ipairs(listed) do
    paths[i] = file.relative
  end
  local faults = file_names.faults(paths)
  for _, file in ipairs(listed) do
    local fault = faults[file.relative]
    warnings[#warnings + 1] = fault and ("%s: warning: %s; rename it"):format(file.shown, fault)
  end
end

---Call when a file reads an undefined global. In `extends = enemy`, the key would silently vanish.
---@param name any
---@param warnings table<integer|string, string|boolean> a list, and the set of what is in it
function layout_warnings.note_unknown_global(name, warnings)
  if type(name) ~= "string" or error_hints.is_withheld(name) or #warnings == NAMES_SHOWN then
    return
  end
  local frame = errors.frames(1)[1]
  local text = '%s:%d: warning: there is no global "%s", so it reads nil; is it missing quotes?'
  local warning = frame and text:format(frame.file, frame.line, name)
  if warning and not warnings[warning] then
    warnings[#warnings + 1], warnings[warning] = warning, true
  end
end

return layout_warnings
