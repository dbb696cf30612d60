-- LDtk does not say what stops a body, so that is judged from the names in the project.

local identifiers = require "import.ldtk.identifiers"
local native = require "native"

local solidity = {}

---@alias LdtkSolidity "solid"|"one-way"|"not solid"

local ONE_WAY = { "one_way", "oneway", "jump_through", "semisolid" }
local SOLID = { "solid", "wall", "block", "obstacle", "collision", "collider" }
local OPEN = { "non_solid", "not_solid", "background", "bg", "air", "empty", "ladder", "rope" }
local HAZARDS = { "water", "lava", "spike", "hazard" }

---What a body stands on when it is seen from the side, and walks over when seen from above.
local FLOORS = { "floor", "ground", "grass", "path", "road" }

---@type boolean?
local is_from_above

---@param name string in snake case
---@return LdtkSolidity? solidity nil if the name does not tell
function solidity.of_name(name)
  if is_from_above == nil then
    local _, game = next(assert(native.definitions("game")))
    is_from_above = game ~= nil and game.gravity == 0
  end
  local mentions = identifiers.mentions
  return mentions(name, ONE_WAY) and "one-way"
    or mentions(name, OPEN) and "not solid"
    or mentions(name, SOLID) and "solid"
    or (mentions(name, HAZARDS) or is_from_above and mentions(name, FLOORS)) and "not solid"
    or nil
end

---A layer of pictures is solid only if its whole name says so, which "Wall_shadows" does not.
---@param name string in snake case
---@return boolean
function solidity.is_wall_layer(name)
  return not name:find("_") and identifiers.mentions(name, SOLID)
end

return solidity
