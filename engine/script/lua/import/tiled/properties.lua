-- Custom properties. The members of a class are named as "class.member".

local Node = require "import.node"
local classes = require "import.tiled.classes"
local native = require "native"

local properties = {}

---Each object copies its template's and its tile's properties, so a small file can expand hugely.
local LIMIT_MB = 128
local BYTES_EACH = 64
local DEPTH_LIMIT = 100

local bytes = 0

---@class TiledProperty
---@field type string
---@field node ImportNode whose `value` is the property's
---@field default? boolean it comes from a class, and nothing has set it

---@alias TiledProperties table<string, TiledProperty>

---The members of a class that a property's value sets. JSON gives them no types.
---@param property ImportNode
---@return ImportNode[]
local function members_set(property)
  local value, list = property:get("value"), property:children("properties")
  for key, member in native.deterministic.pairs(type(value) == "table" and value or {}) do
    local raw = { name = tostring(key), value = member }
    list[#list + 1] = Node.new(raw, property.file, property.label)
  end
  return list
end

---@param found TiledProperties
---@param name string
---@param property ImportNode
---@param source "own"|"member"|"default" a member is one that a class property's value sets
---@param depth integer
local function add(found, name, property, source, depth)
  local inherited = source ~= "own" and found[name]
  local kind = property:text("type", inherited and inherited.type or "string")
  local value = property:get("value")
  bytes = bytes + BYTES_EACH + #name + #tostring(value)
  if bytes > LIMIT_MB << 20 then
    property:fail("the map's properties come to more than the limit of %d MB", LIMIT_MB)
  elseif depth > DEPTH_LIMIT then
    property:fail("classes are nested over %d deep; does one contain itself?", DEPTH_LIMIT)
  end
  if kind ~= "class" and type(value) ~= "table" then
    local label = (property.label and property.label .. ": " or "") .. "property "
    local node = Node.new(property.raw, property.file, label .. Node.quote(name))
    found[name] = { type = kind, node = node, default = source == "default" }
    return
  end

  -- A map spells this key in small letters, and a project does not.
  local class = property:text("propertytype", property:text("propertyType", ""))
  local defaults = classes.members(class)
  if class ~= "" and not defaults then
    property:warn("the class %s is in no project, so its defaults are left out", Node.quote(class))
  end
  for _, member in ipairs(source ~= "member" and defaults or {}) do
    add(found, name .. "." .. member:text("name"), member, "default", depth + 1)
  end
  for _, member in ipairs(members_set(property)) do
    local inner = source == "default" and source or "member"
    add(found, name .. "." .. member:text("name"), member, inner, depth + 1)
  end
end

---@param class string
---@param ... ImportNode? whose properties override the class's defaults, and then one another
---@return TiledProperties
function properties.merged(class, ...)
  local found = {}
  for _, member in ipairs(classes.members(class) or {}) do
    add(found, member:text("name"), member, "default", 1)
  end
  for i = 1, select("#", ...) do
    local node = select(i, ...)
    for _, property in ipairs(node and node:children("properties") or {}) do
      add(found, property:text("name"), property, "own", 1)
    end
  end
  return found
end

---@param node ImportNode a map, a layer or a tileset
---@return TiledProperties
function properties.of(node)
  return properties.merged(node:text("class", ""), node)
end

---Removes a boolean property, and returns its value.
---@param found TiledProperties
---@param name string
---@return boolean?
function properties.take_flag(found, name)
  local flag = found[name]
  found[name] = nil
  return flag and flag.node:flag("value")
end

---Removes `slope.left` and `slope.right`, and gives them. Each is 1 if it is not there.
---@param found TiledProperties
---@return number left
---@return number right
function properties.take_slope(found)
  local left, right = found["slope.left"], found["slope.right"]
  found["slope.left"], found["slope.right"] = nil, nil
  return left and left.node:number("value", nil, 0, 1) or 1,
    right and right.node:number("value", nil, 0, 1) or 1
end

---@param node ImportNode
---@param found TiledProperties the properties that the importer did not use
function properties.warn(node, found)
  for name in native.deterministic.pairs(found) do
    node:warn("the property %s is left out", Node.quote(name))
  end
end

return properties
