-- Compares packs' versions, and reads the manifest entries that constrain them, such as
-- "survival >= 1.1".

local versions = {}

---For each operator, the results of `versions.compare` that it accepts.
---@type table<string, table<integer, boolean?>?>
local OPERATORS = {
  [">="] = { [0] = true, [1] = true },
  [">"] = { [1] = true },
  ["<="] = { [-1] = true, [0] = true },
  ["<"] = { [-1] = true },
  ["="] = { [0] = true },
}

versions.SYNTAX = 'a version is written as in "slimes >= 1.1", with >=, >, <=, < or ='

---One entry of a manifest's `depends`, `optional` or `conflicts`.
---@class Constraint
---@field field "depends"|"optional"|"conflicts"
---@field index integer its position in that list
---@field text string the entry as it was written
---@field name string
---@field operator? string nil if the entry is for any version
---@field version? string

---Runs of digits are compared as numbers, so 1.10 comes after 1.9, and 1.0 is the same as 1. All
---other characters only separate the numbers.
---@param version string
---@param other string
---@return integer order -1 if `version` is older, 0 if they are the same, and 1 if it is newer
function versions.compare(version, other)
  local next_own, next_other = version:gmatch("0*(%d+)"), other:gmatch("0*(%d+)")
  while true do
    local own, others = next_own(), next_other()
    if not own and not others then
      return 0
    end
    own, others = own or "0", others or "0"
    if own ~= others then
      return (#own < #others or #own == #others and own < others) and -1 or 1
    end
  end
end

---Splits an entry into its parts. An entry that does not end in an operator and a version is all
---name.
---@param text string
---@return string name
---@return string? operator
---@return string? version
function versions.parse(text)
  local head, version = text:match("^(.*[<>=]) *(v?%d[^<>= ]*)$")
  local name, operator = (head or ""):match("^(.*[^<>=~! ]) *([<>=]+)$")
  if OPERATORS[operator] and not name:find("[<>=]") then
    return name, operator, version
  end
  return text
end

---Whether a version is one of those that an entry is about.
---@param constraint Constraint
---@param version string
---@return boolean
function versions.matches(constraint, version)
  local accepted = OPERATORS[constraint.operator]
  return not accepted or accepted[versions.compare(version, assert(constraint.version))] == true
end

---Whether an entry forbids loading that version of the pack that it names.
---@param constraint Constraint
---@param version string
---@return boolean
function versions.forbids(constraint, version)
  return versions.matches(constraint, version) == (constraint.field == "conflicts")
end

---A pack may be named "cats <3". Where a pack has an entry's whole text as its name, this makes the
---entry mean that pack.
---@param pack { constraints: Constraint[], depends?: string[], optional?: string[] }
---@param exists fun(name: string): any
function versions.prefer_whole_names(pack, exists)
  for _, constraint in ipairs(pack.constraints) do
    if constraint.operator and exists(constraint.text) then
      constraint.name, constraint.operator, constraint.version = constraint.text, nil, nil
      if constraint.field ~= "conflicts" then
        pack[constraint.field][constraint.index] = constraint.text
      end
    end
  end
end

return versions
