-- The delvers, facing right: workers at each of their jobs, a larva, and the queens. They are pale
-- gold, to show against grass and in dark tunnels alike.

local Canvas = require "art.canvas"

local RUMP, QUEEN_RUMP, WAIST = table.unpack(Canvas.grids [[
  .....  ..IIzII..  ..
  .....  .IWIsIIs.  ..
  .HHG.  IWIzsIzsG  ..
  HIGFG  IIzzOzzOG  ..
  GGGFG  zzzsOzsOF  GG
  .FFF.  .sssNssN.  FF
  .....  ..OONOO..  ..
]])

-- Looking, blinking, glad, and with its jaws open.
local HEAD, BLINK, GLAD, GAPE = table.unpack(Canvas.grids [[
  .III...  .III...  .III...  .III...
  IIIKI..  IIIII..  IIIKI..  IIKKIWW
  HIIKI..  HIKKI..  HIKIK..  HIIKA.W
  HHxHH..  HHxHH..  HHxHH..  HHHHA..
  .GGG...  .GGG...  .GGG...  .GGGWW.
]])

-- Up, forward and swept back. They have no outline, which would make them as thick as horns.
local FEELERS = Canvas.grids [[
  .H...H..  ...H....  ........
  ..F.F...  ...F..FH  HF.HF...
  ..F.F...  ..F..F..  ..F..F..
]]

local BERRY, CLOD, EGG, CROWN = table.unpack(Canvas.grids [[
  .DCj  .OO.  .WW  C.C.C
  DzCB  ONNM  WWS  CCDCC
  CCCB  NNML  WS.  .....
  .BB.  .ML.  ...  .....
]])

local WINGS = Canvas.grids [[
  WW4.....  ........
  4WW44...  .WWW4...
  .344W4..  W44WW44.
  ...3343.  .333443.
]]

---How one frame differs from a delver that stands still.
---@class DelverFrame
---@field step integer? From 1 to 4, through a walk.
---@field head Canvas?
---@field x integer? How far the head is moved forward.
---@field y integer? And down.
---@field rump integer? How far it is raised.
---@field feelers integer?
---@field load [Canvas, integer, integer]? What it holds, and where from its head.
---@field wings integer?
---@field queen boolean?
---@field earth number[]? The x and y of each crumb in the air.

local STEPS = { 1, 0, -1, 0 }

---@param frame DelverFrame
---@return Canvas
local function delver(frame)
  local cell, middle = Canvas.new(24, 16), frame.queen and 13 or 11
  local head_x, head_y = middle + 1 + (frame.x or 0), (frame.queen and 7 or 8) + (frame.y or 0)
  local rump = frame.queen and QUEEN_RUMP or RUMP
  cell:stamp(WAIST, middle - 1, 8):stamp(rump, middle - 1 - rump.width, 7 - (frame.rump or 0))
  if frame.wings then
    cell:stamp(WINGS[frame.wings], middle - 7, 5)
  end
  cell:stamp(frame.head or HEAD, head_x, head_y)
  if frame.queen then
    cell:stamp(CROWN, head_x, head_y - 2)
  end
  cell = cell:outlined "K"
  if not frame.queen then
    cell:stamp(FEELERS[frame.feelers or 1], head_x - 1, head_y - 3)
  end
  for leg, x in ipairs { -4, -1, 2 } do
    local step = frame.step and (frame.step + leg * 2) % 4 + 1
    local foot = middle + x + (step and STEPS[step] or 0)
    cell:set(middle + x, 14, "F"):set(foot, step == 4 and 14 or 15, "G")
    cell:set(middle + x + 1, 14, "K"):set(foot + 1, step == 4 and 14 or 15, "K")
  end
  if frame.load then
    local load, x, y = table.unpack(frame.load)
    cell:stamp(load:cropped(-1, -1, 7, 6):outlined "K", head_x + x - 1, head_y + y - 1)
  end
  for index = 1, #(frame.earth or {}), 2 do
    cell:rect(frame.earth[index], frame.earth[index + 1], 2, 1, "O")
    cell:rect(frame.earth[index], frame.earth[index + 1] + 1, 2, 1, "L")
  end
  return cell
end

---@param frames DelverFrame[]
---@param shared DelverFrame? What all the frames have.
---@return Canvas
local function strip(frames, shared)
  local cells = {}
  for index, frame in ipairs(frames) do
    cells[index] = delver(setmetatable(frame, { __index = shared }))
  end
  return Canvas.strip(cells)
end

---@param shared DelverFrame?
---@return Canvas
local function walk(shared)
  local wings = shared and shared.wings
  return strip({
    { step = 1 },
    { step = 2, y = -1, wings = wings and 2 },
    { step = 3, feelers = 2 },
    { step = 4, rump = 1, feelers = 2, wings = wings and 2 },
  }, shared)
end

local LARVA = Canvas.grids [[
  ........  ........  ........  ........
  ........  ....WWW.  ....WWW.  ........
  ...WWWW.  ..WIWKW.  ...IWKW.  ..WWWWW.
  .WIWIWKW  .WIWIxI.  .WWWIxI.  .WIWIWWW
  .zsIsIxI  .zsIsz..  .zsIsz..  .zsIsxKK
  ........  ........  ........  ........
]]
for index, frame in ipairs(LARVA) do
  LARVA[index] = frame:cropped(-1, 0, 10, 6):outlined "K"
end

return {
  delver_idle = strip {
    {},
    { feelers = 2 },
    {},
    { head = BLINK },
    { rump = 1 },
    { feelers = 3, y = -1 },
  },
  delver_walk = walk(),
  delver_carry = walk { load = { BERRY, 5, 0 } },
  delver_dig = strip({
    { step = 1, x = 1, y = 2, head = GAPE, earth = { 16, 14, 3, 4 } },
    { step = 2, y = 2, earth = { 8, 4, 1, 7 } },
    { step = 3, x = 1, y = 2, head = GAPE, earth = { 18, 13, 5, 2 } },
    { step = 4, y = 1, earth = { 10, 5, 2, 3 } },
  }, { rump = 2, feelers = 3, head = BLINK }),
  delver_build = strip {
    { step = 1, load = { CLOD, 5, 0 } },
    { step = 2, y = -1, load = { CLOD, 4, -2 }, feelers = 3 },
    { step = 3, x = 1, load = { CLOD, 5, 1 } },
    { step = 4, x = 1, y = 1, load = { CLOD, 5, 2 }, rump = 1, head = BLINK, feelers = 2 },
  },
  delver_nurse = strip(
    { { y = 1, feelers = 2 }, { y = 1, x = 1, feelers = 2, rump = 1 }, { x = 1 }, { rump = 1 } },
    { head = GLAD, load = { EGG, 5, 2 } }
  ),
  delver_bite = strip({
    { head = GAPE, x = -1, y = -1, rump = 1 },
    { head = GAPE, y = -1, rump = 2 },
    { head = GAPE, x = 1, step = 1 },
    { head = BLINK, x = 1, step = 1 },
  }, { feelers = 3 }),
  delver_larva = Canvas.strip(LARVA),
  delver_queen = strip({ {}, { rump = 1 }, { rump = 1, head = BLINK }, {} }, { queen = true }),
  delver_queen_walk = walk { queen = true },
  delver_winged = walk { wings = 1 },
}
