-- Parses the XML and JSON files that are imported.

local Node = require "import.node"
local files = require "files"
local native = require "native"

local source = {}

---Moves the nulls, which engine/tools/import/import.c gives as NaN, into `Node.nulls`.
---@param raw table
local function take_nulls(raw)
  for key, value in pairs(raw) do
    if value ~= value then
      Node.nulls[raw] = Node.nulls[raw] or {}
      Node.nulls[raw][key], raw[key] = true, nil
    elseif type(value) == "table" and key ~= "data" then
      take_nulls(value)
    end
  end
end

---The contents decide the format, as extensions vary.
---@param path string
---@return ImportNode
---@return "xml"|"json" format
function source.read(path)
  if files.mode(path) ~= "file" then
    error(path .. ": there is no such file", 0)
  end
  local text, problem = files.read({ path = path, shown = path })
  if not text then
    error(problem, 0)
  end
  text = text:gsub("^\u{FEFF}", "")
  local format = text:find("^%s*[{[]") and "json" or "xml"
  if format == "xml" and path:lower():find("%.ldtkl?$") then
    local why = text:find("%S") and "it is not JSON in UTF-8, so LDtk did not save it"
    error(("%s:1: %s"):format(path, why or "the file is empty; was it cut short?"), 0)
  end
  local raw, why = native.drive(format, text)
  if why then
    error(path .. ":" .. why, 0)
  elseif format == "json" then
    take_nulls(raw)
  end
  return Node.new(raw, path), format
end

return source
