-- The sheet of pieces that animals are put together from. Each is drawn as a silhouette of "#" for
-- the coat and "+" for its markings, then lit and parted into layers. "%" and "=" are the coat's
-- faint and deep creases, and "-" those of the markings. "*" is wool, which is lit more brightly,
-- and "~" its curls.

local Pen = require "art.survival.pen"
local fill = require("art.survival.part_sheets").fill
local layout = require "animal_layout"

---@class PiecePen: Pen
---@field open (fun(x: integer, y: integer): boolean)? Where it joins the body, and has no outline.

---@alias PieceDrawer fun(pen: PiecePen, bulk: integer, style: integer, frame: integer)

---@type table<string, PieceDrawer>
local drawers = {}
for _, file in ipairs { "bodies", "faces", "limbs", "tack" } do
  for name, draw in pairs((require("art.survival.animal_" .. file))) do
    drawers[name] = draw
  end
end

local LAYERS = { ["#"] = "coat", ["%"] = "coat", ["="] = "coat", ["+"] = "marks", ["-"] = "marks" }
LAYERS["*"], LAYERS["~"] = "coat", "coat"

---The greys are the steel ramp, whose shadows are cool, so that a tinted coat shifts in hue.
---@param piece Canvas
---@param x integer
---@param y integer
---@param lit_above boolean False for what grows out of the body's underside.
---@return Colour
local function lit(piece, x, y, lit_above)
  local colour = piece:get(x, y) --[[@as Colour]]
  if not LAYERS[colour] then
    return colour
  elseif colour == "=" then
    return "QR"
  elseif colour == "-" or colour == "%" then
    return "R"
  end
  ---@param dx integer
  ---@param dy integer
  ---@return boolean
  local function clear(dx, dy)
    return not piece:get(x + dx, y + dy)
  end
  if colour == "*" or colour == "~" then
    return clear(0, 1) and "RS" or (colour == "~" or clear(0, 2)) and "S" or "W"
  elseif clear(0, -1) then
    return lit_above and "W" or "S"
  elseif clear(0, 1) or (not lit_above and clear(1, 0) and not clear(-1, 0)) then
    return colour == "#" and "R" or "RW"
  elseif colour == "+" or clear(0, -2) and lit_above then
    return "SW"
  end
  return (clear(0, 2) or clear(1, 0)) and "RS" or "S"
end

---@param cell Canvas To draw it on.
---@param pen PiecePen
---@param grid PieceGrid
---@param layer PieceLayer
---@param lit_above boolean
local function draw_layer(cell, pen, grid, layer, lit_above)
  local piece, left, top = pen.cell, pen.x - grid.x, pen.y - grid.h + grid.y
  local tinted = false
  for _, colour in pairs(piece.pixels) do
    tinted = tinted or LAYERS[colour] ~= nil
  end
  local whole = layer == "line" or layer == "far"
  local outlined = whole or layer == (not tinted and "plain" or grid.layers[1])
  local ring = outlined and piece:outlined "K"
  cell:fill(function(column, row)
    local x, y = column + left, row + top
    local colour = piece:get(x, y)
    if colour then
      local shown = whole or (LAYERS[colour] or "plain") == layer
      return layer == "line" and "K" or shown and lit(piece, x, y, lit_above) or nil
    end
    return ring and ring:get(x, y) and (whole or not (pen.open and pen.open(x, y))) and "K" or nil
  end)
end

---@param pens PiecePen[]
---@return string cell The smallest that holds them all with their outlines, as the layout has it.
local function cell_for(pens)
  local left, right, low, high = math.huge, -math.huge, math.huge, -math.huge
  for _, pen in ipairs(pens) do
    for index in pairs(pen.cell.pixels) do
      local x, y = index % pen.cell.width - pen.x, pen.y - index // pen.cell.width
      left, right = math.min(left, x - 1), math.max(right, x + 2)
      low, high = math.min(low, y - 2), math.max(high, y + 1)
    end
  end
  return ("{ %d, %d, %d, %d }"):format(right - left, high - low, -left, -low)
end

local images = {}
for bulk, grids in ipairs(layout.pieces) do
  for name, grid in pairs(grids) do
    local pens = {}
    for index = 0, grid.rows * grid.frames - 1 do
      pens[index + 1] = Pen.new(64, 60, 36, 36)
      drawers[name](pens[index + 1], bulk, index // grid.frames + 1, index % grid.frames + 1)
    end
    local needed = cell_for(pens)
    if needed ~= ("{ %d, %d, %d, %d }"):format(grid.w, grid.h, grid.x, grid.y) then
      print(("the cell of the %s of bulk %d should be %s"):format(name, bulk, needed))
    end
    fill(images, grid, function(cell, column, style)
      local pen = pens[(style - 1) * grid.frames + (column - 1) % grid.frames + 1]
      draw_layer(cell, pen, grid, grid.layers[(column - 1) // grid.frames + 1], name ~= "leg")
    end)
  end
end

return images
