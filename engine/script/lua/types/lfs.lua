---@meta lfs
-- The part of LuaFileSystem that the engine uses.

local lfs = {}

---@param path string
---@param name string
---@return any
function lfs.attributes(path, name) end

---@param path string
---@param name string
---@return any
function lfs.symlinkattributes(path, name) end

---@param path string
---@return fun(): string
function lfs.dir(path) end

return lfs
