-- Blends colours.

local colors = {}

---@param from string "#rrggbb" or "#rrggbbaa"
---@param to string of the same length
---@param share number from 0, for the first, to 1
---@return string
function colors.between(from, to, share)
  local parts = { "#" }
  share = math.max(0, math.min(share, 1))
  for at = 2, #from, 2 do
    local a, b = tonumber(from:sub(at, at + 1), 16), tonumber(to:sub(at, at + 1), 16)
    parts[#parts + 1] = ("%02x"):format(math.floor(a + (b - a) * share + 0.5))
  end
  return table.concat(parts)
end

return colors
