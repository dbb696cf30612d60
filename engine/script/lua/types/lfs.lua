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
---@return boolean? made
---@return string? why
function lfs.mkdir(path) end

---@param path string
---@return boolean? removed
function lfs.rmdir(path) end

---@param file file*
---@param mode "r"|"w"|"u"
---@param start integer
---@param length integer
---@return boolean? locked
function lfs.lock(file, mode, start, length) end

---@return string
function lfs.currentdir() end

return lfs
