-- The pieces that the great beasts are made of, and where they lie in their images. They are drawn
-- at the size at which they are shown, so their pixels match the rest of the world's.

local part_sheet = require "part_sheet"

---A grid with a row for each style. Its columns are all the frames of the coat, which has the
---outline; then those of the markings; then those of what keeps its own colour.
---@class BeastGrid: PartGrid
---@field frames integer

-- A name, the numbers of styles and of frames, the w and h of a cell, and the x and y of its point.
local PIECES = {
  land = {
    { "leg", 4, 7, 40, 40, 19, 31 },
    { "quadruped", 4, 1, 73, 45, 35, -17 },
    { "biped", 4, 1, 55, 59, 26, -15 },
    { "serpent", 4, 2, 88, 58, 57, 3 },
    { "head", 6, 2, 47, 41, 8, 26 },
    { "crest", 5, 1, 52, 47, 25, 8 },
    { "tail", 4, 4, 45, 37, 39, 10 },
    { "wing", 1, 4, 56, 52, 49, 6 },
    { "arm", 2, 2, 38, 36, 7, 23 },
    { "mane", 2, 1, 38, 52, 28, 28 },
  },
  sea = {
    { "fins", 9, 4, 94, 90, 74, 42 },
    { "body", 12, 2, 101, 55, 49, 29 },
  },
  deep = {
    { "leg", 1, 4, 23, 28, 8, 21 },
    { "plate", 6, 1, 31, 52, 17, 14 },
    { "head", 6, 2, 53, 42, 14, 22 },
    { "feeler", 3, 2, 48, 33, 3, 3 },
    { "sting", 2, 2, 41, 54, 28, 8 },
  },
}

---@type table<string, table<string, BeastGrid>> By realm and name.
local layout = {}

for realm, pieces in pairs(PIECES) do
  local sheet = part_sheet.new(("survival:%s_beast.png"):format(realm), 1536)
  layout[realm] = {}
  for _, piece in ipairs(pieces) do
    local name, styles, frames, w, h, x, y = table.unpack(piece --[[@as any[] ]])
    local grid = sheet(w, h, x, y, 3 * frames, styles)
    ---@cast grid BeastGrid
    grid.frames, layout[realm][name] = frames, grid
  end
end

return layout
