-- A small seeded generator, so that the art is the same under every build of Lua.

---@class Random
---@field state integer
local Random = {}
Random.__index = Random

---@param seed integer
---@return Random
function Random.new(seed)
  return setmetatable({ state = seed * 0x9e3779b97f4a7c15 }, Random)
end

---@param low number
---@param high number
---@return number value At least low and less than high.
function Random:range(low, high)
  self.state = self.state * 6364136223846793005 + 1442695040888963407
  return low + (high - low) * (self.state >> 40) / (1 << 24)
end

---@param low integer
---@param high integer
---@return integer value Both ends included.
function Random:int(low, high)
  return math.floor(self:range(low, high + 1))
end

---@generic T
---@param list T[]
---@return T
function Random:pick(list)
  return list[self:int(1, #list)]
end

return Random
