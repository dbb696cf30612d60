-- What the player is after: the key and the goal's flag.

local Canvas = require "art.canvas"

local KEY = Canvas.grid [[
  ..KKKK..........
  .KIIHHK.........
  KIHGGHHKKKKKKKK.
  KIGKKIHIIIIIIHGK
  KHGKKHGGGGHGGHFK
  KHHIHHGKKKHFKHFK
  .KGGGFK..KGFKGFK
  ..KKKK....KK.KK.
]]

local GLINT = Canvas.grid [[
  ..W..
  ..W..
  WWWWW
  ..W..
  ..W..
]]

local key = {}
for index, top in ipairs { 4, 3, 3, 3, 4, 5, 5, 5 } do
  local shine = index * 5 - 4
  local lit = KEY:shaded(function(x, y, colour)
    if colour ~= "K" and math.abs(x + y - shine) <= 1 then return "W" end
  end)
  key[index] = Canvas.new(16, 16):stamp(lit, 0, top)
  if index == 5 then key[index]:stamp(GLINT, 11, top - 1) end
end

local FINIAL, PLINTH = table.unpack(Canvas.grids [[
  ..........  ..........
  ....IH....  ..........
  ...IWHG...  ...HHGF...
  ...HHGF...  .SSSSRRRQ.
  ....GF....  .RRRRQQQP.
]])

---@param phase number Radians through the wave.
---@return Canvas
local function goal(phase)
  local frame = Canvas.new(24, 32)
  for x = 0, 11 do
    local angle = x * 0.55 - phase
    local lift = math.floor(math.sin(angle) * math.min(1.4, x * 0.35) + 0.5)
    local shadowed = x > 1 and math.cos(angle) > 0.45
    for y = 0, 8 do
      local dark = (x // 3 + y // 3) % 2 == 1
      local colour = dark and (shadowed and "B" or "C") or (shadowed and "S" or "W")
      frame:set(11 + x, 7 + y + lift, colour)
    end
  end
  frame:rect(9, 5, 1, 24, "I"):rect(10, 5, 1, 24, "r")
  return frame:stamp(FINIAL, 5, 0):stamp(PLINTH, 5, 26):outlined("K")
end

local flag = {}
for index = 1, 6 do flag[index] = goal(index * math.pi / 3) end

return { key = Canvas.strip(key), goal = Canvas.strip(flag) }
