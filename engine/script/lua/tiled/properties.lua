-- Custom properties. The members of a class are named as "class.member".

local Part = require "tiled.part"
local native = require "native"

local properties = {}

---Each object has its own copy of its template's and its tile's, so a small file can make many.
local LIMIT_MB = 128
local BYTES_EACH = 64

local bytes = 0

---@class TiledProperty
---@field type string
---@field part TiledPart whose `value` is the property's

---@alias TiledProperties table<string, TiledProperty>

---@param found TiledProperties
---@param name string
---@param property TiledPart
local function add(found, name, property)
  local kind, value = property:text("type", "string"), property:get("value")
  bytes = bytes + BYTES_EACH + #name + #tostring(value)
  if bytes > LIMIT_MB << 20 then
    property:fail("the map's properties come to more than the limit of %d MB", LIMIT_MB)
  end
  if type(value) == "table" and next(value) then
    for key, member in pairs(value) do
      add(found, name .. "." .. key, Part.new({ value = member }, property.file, property.label))
    end
  elseif kind == "class" and property:get("properties") then
    for _, member in ipairs(property:children("properties")) do
      add(found, name .. "." .. member:text("name"), member)
    end
  else
    property.label = (property.label and property.label .. ": " or "")
      .. "property "
      .. Part.quote(name)
    found[name] = { type = kind, part = property }
  end
end

---@param part? TiledPart
---@param found? TiledProperties those that it inherits, which it adds to
---@return TiledProperties
function properties.of(part, found)
  found = found or {}
  for _, property in ipairs(part and part:children("properties") or {}) do
    add(found, property:text("name"), property)
  end
  return found
end

---Removes it, and gives its value.
---@param found TiledProperties
---@param name string
---@return boolean?
function properties.take_flag(found, name)
  local flag = found[name]
  found[name] = nil
  return flag and flag.part:flag("value")
end

---Removes `slope.left` and `slope.right`, and gives them. Each is 1 if it is not there.
---@param found TiledProperties
---@return number left
---@return number right
function properties.take_slope(found)
  local left, right = found["slope.left"], found["slope.right"]
  found["slope.left"], found["slope.right"] = nil, nil
  return left and left.part:number("value", nil, 0, 1) or 1,
    right and right.part:number("value", nil, 0, 1) or 1
end

---@param part TiledPart
---@param found TiledProperties those that nothing has used
function properties.warn(part, found)
  for name in native.deterministic.pairs(found) do
    part:warn("the property %s is left out", Part.quote(name))
  end
end

return properties
