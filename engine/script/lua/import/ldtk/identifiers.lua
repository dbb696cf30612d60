-- LDtk's identifiers, such as "HealingPlant", as names in Loam's style, such as "healing_plant".

local Node = require "import.node"
local destination = require "import.destination"
local names = require "import.names"

local identifiers = {}

---That of a component or a field.
identifiers.LENGTH_LIMIT = 40

---@param text string
---@return string name of small letters, digits and underscores; it may be empty
function identifiers.snake_case(text)
  local name = text:gsub("(%l)(%u)", "%1_%2"):gsub("(%u)(%u%l)", "%1_%2"):lower()
  return (name:gsub("[^a-z0-9]+", "_"):gsub("^_", ""):gsub("_$", ""))
end

---Whether one of the words in a name, or a run of them, is in a list.
---@param name string in snake case
---@param words string[] each also stands for its plural
---@return boolean
function identifiers.mentions(name, words)
  for _, word in ipairs(words) do
    if ("_" .. name):find("_" .. word .. "s?%f[^%l]") then
      return true
    end
  end
  return false
end

---A list's objects, each labelled by its identifier.
---@param parent ImportNode
---@param key string
---@param noun string
---@return ImportNode[]
function identifiers.children(parent, key, noun)
  local nodes = parent:children(key)
  for i, node in ipairs(nodes) do
    local identifier = node.raw.identifier or node.raw.__identifier or i
    local outer = parent.label and parent.label .. ": " or ""
    node.label = ("%s%s %s"):format(outer, noun, Node.quote(identifier))
  end
  return nodes
end

---Names a node after its identifier. No two in one scope may have the same name.
---@param node ImportNode
---@param scope table<string, ImportNode>
---@param limit? integer of its length
---@return string
function identifiers.name(node, scope, limit)
  local name = identifiers.snake_case(node:text("identifier"))
  limit = limit or identifiers.LENGTH_LIMIT
  if name == "" then
    node:fail("its identifier needs a letter from A to Z, or a digit")
  elseif #name > limit then
    node:fail("its identifier is longer than the limit of %d letters", limit)
  elseif scope[name] then
    node:fail('it would be named "%s", as %s is; rename one', name, scope[name].label)
  end
  scope[name] = node
  return name
end

---Finds a definition that the project can use in place of making its own.
---@param kind string
---@param name string
---@param node? ImportNode where to report it if it is ambiguous
---@return string? canonical
function identifiers.existing(kind, name, node)
  return not destination.is_generated(kind, name) and names.find(kind, name, node) or nil
end

return identifiers
