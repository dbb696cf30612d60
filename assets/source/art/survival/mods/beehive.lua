-- A straw hive, its bees and honey, and the comb of its panel.

local Canvas = require "art.canvas"
local ghost = require "art.survival.ghost"
local icon = require "art.survival.icon"

local FRAMES = 9

local HIVE, HONEY, BERRY = table.unpack(Canvas.grids [[
  .....IIHG.....  ..............  .......ddd....
  ....IHHHGG....  ....zssrrq....  ......dd......
  ....qrrqqp....  ....rqqppo....  ...ddd.dddd...
  ..IIHIHHGHGF..  ...IIHHHHGG...  ..dddddddddd..
  ..HHGHHGGGFF..  ..3IHGHHGGGf..  .dddddddddddd.
  ..qrrrqqqppp..  .3WHGGHGGGFFe.  .dddddddddddd.
  .IIHIHHGHHGGF.  .WHGGGHGGGFFe.  .dddddddddddd.
  .HHGHHGGGGFFF.  .WHGWWWWSGFFe.  .dddddddddddd.
  .qrrrqqqqpppp.  .3HGWHKHSGFFe.  ..dddddddddd..
  IIHIHHnnHHGGFF  .3GGWSSSSFFMe.  ..dddddddddd..
  HHGHHnmmnGGFFF  ..3GGFFFFFMe..  ...ddd..ddd...
  qrrrqnmmnqpppp  ...ffeeeeee...  ..............
  ssssrrrrrrrrqq  ..............  ..............
  .qp........po.  ..............  ..............
]])

local BEE = Canvas.grids [[
  .W4..  .....
  .44..  W44..
  HKHGK  HKHGK
  GKGFK  GKGFK
]]

---@param frame integer
---@return Canvas
local function cell(frame)
  local level = 14.5 - 13 * (frame - 1) / (FRAMES - 1)
  return Canvas.new(18, 16):fill(function(x, y)
    local dx, dy = math.abs(x - 8.5), math.abs(y - 7.5)
    local depth = math.min(8 - dy, (9.3 - dx - dy * 0.6) * 0.86)
    if depth < 0.2 then
      return nil
    elseif depth < 2 then
      return depth < 1 and "p" or x + y < 16 and "z" or "r"
    elseif y < level then
      return y < 4 and "m" or "n"
    end
    return y < level + 1 and "I" or x + 2 * y < 22 and "H" or y < 13 and "G" or "F"
  end)
end

local cells = {}
for frame = 1, FRAMES do
  cells[frame] = cell(frame)
end

return {
  hive = Canvas.new(16, 16):stamp(HIVE, 1, 2):outlined("K"),
  honey = icon(HONEY),
  slot_food = ghost(BERRY),
  bee = Canvas.strip(BEE),
  cell = Canvas.strip(cells),
}
