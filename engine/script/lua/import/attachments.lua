-- The files that properties and fields name. An image or a sound is copied into the pack.

local files = require "files"
local names = require "import.names"
local native = require "native"

local attachments = {}

---Within the pack's assets.
attachments.folder = "files"

---In the order that they were first used. A name is a path within the pack's assets.
---@type { source: string, name: string }[]
attachments.copies = {}

---By the source's real path.
---@type table<string, string>
local copied = {}

---@param property ImportNode
---@param key string under which it has the path
---@param kind string "image" or "audio"
---@return string name of the asset that the pack will have
function attachments.copy(property, key, kind)
  local path = property:path(key, kind)
  if native.asset_kind(path) ~= kind then
    property:fail("%s is not in a format that a pack's %s may have", path, kind)
  end
  local real = native.realpath(path) or path
  if not copied[real] then
    local stem, extension = select(2, files.split(path)):match("^(.*)%.(.*)$")
    local slug = names.slug(stem, kind)
    copied[real] = ("%s/%s.%s"):format(attachments.folder, slug, extension:lower())
    table.insert(attachments.copies, { source = path, name = copied[real] })
  end
  return copied[real]
end

---@param path string
---@return string[] steps from the root, with no "." or ".."
local function steps_to(path)
  local steps = {}
  for step in files.absolute(path):gmatch("[^/]+") do
    if step == ".." then
      steps[#steps] = nil
    elseif step ~= "." then
      steps[#steps + 1] = step
    end
  end
  return steps
end

---Tiled writes a path from the file that has the property, which may be a template or a tileset.
---@param property ImportNode
---@param map ImportNode
---@return string path from the map's folder
function attachments.path_from_map(property, map)
  local from, to = steps_to(map.file), steps_to(property:resolve("value"))
  local shared = 0
  while shared < #from - 1 and from[shared + 1] == to[shared + 1] do
    shared = shared + 1
  end
  return ("../"):rep(#from - 1 - shared) .. table.concat(to, "/", shared + 1)
end

return attachments
