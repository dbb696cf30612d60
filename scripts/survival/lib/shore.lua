-- Finds the water that a shore belongs to, whose backdrop, horizon and sound it shares.

local shore = {}

---Where to look, in columns from the shore.
local STEPS = { 0, -12, 12, -28, 28, -50, 50, -80, 80 }

---@param x number
---@return number x a column of the open water beside a shore; anywhere else, the same column
function shore.column(x)
  local here = world.biome(x)
  for _, step in ipairs(here and defs.biome[here].shore and STEPS or {}) do
    if world.water_level(x + step) and world.biome(x + step) ~= here then
      return x + step
    end
  end
  return x
end

return shore
