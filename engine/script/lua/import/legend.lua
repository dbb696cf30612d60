-- A world's legend, which gives a character to each tile as it is first used.

---@class ImportLegend
---@field entries { key: string, tile: string }[]
---@field keys table<string, string> by the tile's name
local Legend = {}
Legend.__index = Legend

---No brackets, which could end the long string that a map is written in.
local ASCII = "#abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
  .. "!$%&()*+,-/:;<=>?@^_`{|}~'"

---The first and last of each further range.
local RANGES = { { 0xc0, 0x17f }, { 0x4e00, 0x9fff }, { 0x20000, 0x2fffd } }

---@param number integer
---@return string
local function nth_key(number)
  local rest = number - #ASCII - 1
  for _, range in ipairs(RANGES) do
    if rest >= 0 and range[1] + rest <= range[2] then
      return utf8.char(range[1] + rest)
    end
    rest = rest - (range[2] - range[1] + 1)
  end
  return ASCII:sub(number, number)
end

---@return ImportLegend
function Legend.new()
  return setmetatable({ entries = {}, keys = {} }, Legend)
end

---@param tile string
---@return string character
function Legend:key(tile)
  if not self.keys[tile] then
    self.keys[tile] = nth_key(#self.entries + 1)
    table.insert(self.entries, { key = self.keys[tile], tile = tile })
  end
  return self.keys[tile]
end

return Legend
