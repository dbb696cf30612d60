-- A feather that floats, and the wing that it gives.

local Canvas = require "art.canvas"

local FEATHER, WING = table.unpack(Canvas.grids [[
  .........KKKK.  ..........KKK.
  .......KKWWWWK  .......KKKWWWK
  .....KKWWWW34K  ....KKKWWWWW4K
  ....KWWWWW344K  ..KKWWWWWW43K.
  ...KWWWWW344K.  .KWWWWW4332KK.
  ...KKWWW342KK.  KWWWWWWWWWWW4K
  ..KWWWW3444K..  KWW33WW44332K.
  ..KWWW3442K...  KW3WW3WWWW4K..
  ..KWW342KK....  KW3W434332K...
  ..KKGKKK......  K4W334WW4K....
  .KHGK.........  .K444332K.....
  KGKK..........  ..KKKKKK......
]])

local frames = {}
for index, drop in ipairs { 0, 0, 1, 2, 3, 3, 2, 1 } do
  frames[index] = Canvas.new(16, 16):stamp(FEATHER, 1, drop)
end

return { feather = Canvas.strip(frames), wing_icon = WING }
