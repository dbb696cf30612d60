-- Finds the example packs that come with Loam.

local discover = require "packs.discover"
local files = require "files"

local examples = {}

---@param data string the engine's data folder
---@return Pack[]
function examples.list(data)
  local packs = {}
  for _, found in ipairs(discover.all_in_folder(data .. "/examples")) do
    packs[#packs + 1] = found.pack
  end
  return packs
end

---Whether a path is one that `examples.list` gives.
---@param data string
---@param path string
---@return boolean
function examples.contains(data, path)
  return files.below(path, data .. "/examples") ~= nil
end

return examples
