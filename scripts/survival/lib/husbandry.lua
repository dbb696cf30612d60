-- What an animal's genes make it good for: local husbandry = require "survival:husbandry"

local husbandry = {}

local SERPENT, STRIPED = 3, 2

---@alias Genes table<string, number>

---@param genes Genes
---@return boolean
function husbandry.is_venomous(genes)
  return genes.build == SERPENT and genes.body == STRIPED
end

---The flags of `animal_shape.shape` that show what the player has done to an animal.
---@param e Entity
---@return { shorn: boolean, saddled: boolean, packed: boolean }
function husbandry.looks(e)
  local kept = e.livestock or { shorn = false, saddled = false, packed = false }
  return { shorn = kept.shorn, saddled = kept.saddled, packed = kept.packed }
end

return husbandry
