-- Seeded random numbers, so that every run writes the same files.

local random = {}

---A 32-bit xorshift generator.
---@param seed integer not negative
---@return fun(): number draw uniform between -1 and 1
function random.new(seed)
  local state = ((seed + 1) * 2654435761) & 0xffffffff
  ---@return number
  return function()
    state = state ~ ((state << 13) & 0xffffffff)
    state = state ~ (state >> 17)
    state = state ~ ((state << 5) & 0xffffffff)
    return state / 0x80000000 - 1
  end
end

return random
