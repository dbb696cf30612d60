-- Copies of the files that a save replaces: NAME.bak, then NAME.2.bak, and so on. A copy is never
-- written over, and its ending keeps a game from loading it.

local files = require "files"

local backups = {}

---Makes no new copy if there is one with the same contents. Raises if it cannot make one.
---@param path string
---@param text string what the file holds
---@return string path of the copy
function backups.keep(path, text)
  local copy, number = path .. ".bak", 1
  while files.mode(copy) do
    if files.mode(copy) == "file" and files.read({ path = copy, shown = copy }) == text then
      return copy
    end
    number = number + 1
    copy = ("%s.%d.bak"):format(path, number)
  end
  files.write(copy, text)
  return copy
end

return backups
