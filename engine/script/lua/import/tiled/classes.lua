-- Custom classes. A map holds only the values that differ from a class's defaults, which are in
-- Tiled's project file, or before Tiled 1.9 in the object types file that the project names.

local Node = require "import.node"
local files = require "files"
local native = require "native"
local source = require "import.source"

local classes = {}

---The members of each class, by its name.
---@type table<string, ImportNode[]>
local members = {}

---@param project ImportNode
---@param folder string the real path of the map's folder
---@return boolean
local function includes(project, folder)
  local home, listed = project.file:match("^.*/") or "", project:get("folders")
  for _, name in ipairs(type(listed) == "table" and listed or {}) do
    name = tostring(name)
    if files.below(folder, native.realpath(files.is_absolute(name) and name or home .. name)) then
      return true
    end
  end
  return false
end

---Finds the project file beside the map, or else the nearest one above whose folders include the
---map.
---@param map ImportNode
---@return ImportNode?
local function find_project(map)
  local shown = map.file:match("^.*/") or ""
  local home = native.realpath(shown .. ".")
  local folder = home
  while home and folder and folder ~= "" do
    local found
    local readable, names = pcall(files.names, folder)
    for _, name in ipairs(readable and names or {}) do
      local project = name:find("%.tiled%-project$") and source.read(shown .. name)
      if project and (folder == home or includes(project, home)) then
        if found then
          project:warn("this project is not read, as %s is", found.file)
        end
        found = found or project
      end
    end
    if found then
      return found
    end
    folder, shown = files.split(folder), shown .. "../"
  end
end

---Reads an object types file. XML is first converted to the JSON layout: a list of types, each with
---`properties`.
---@param path string
local function read_object_types(path)
  local file, format = source.read(path)
  local types = table.move(file.raw, 1, #file.raw, 1, {})
  for _, each in ipairs(format == "xml" and types or {}) do
    each.properties = table.move(each, 1, #each, 1, {})
    for _, property in ipairs(each.properties) do
      property.value = property.default
    end
  end
  for _, class in ipairs(Node.new({ types = types }, path):children("types", "type")) do
    members[class:text("name")] = class:children("properties")
  end
end

---@param map ImportNode
function classes.read(map)
  local project = find_project(map)
  if not project then
    return
  end
  if project:text("objectTypesFile", "") ~= "" then
    local path = project:resolve("objectTypesFile")
    if files.mode(path) == "file" then
      read_object_types(path)
    else
      project:warn("there is no file %s, so its object types are left out", Node.quote(path))
    end
  end
  for _, class in ipairs(project:children("propertyTypes", "class")) do
    if class:text("type", "enum") == "class" then
      members[class:text("name")] = class:children("members")
    end
  end
end

---Returns a class's members. Each member is a property whose value is the default.
---@param name string
---@return ImportNode[]? members nil if the project has no such class
function classes.members(name)
  return members[name]
end

return classes
