-- The cannon, its recoil and its fireball.

local Canvas = require "art.canvas"

local BARREL = Canvas.grid [[
  ..............K.
  ...KKKKK.....KIK
  ..KRSSHSKKKKKHGK
  .KRSWSISSSSSRHGK
  KKRSRRHRRRRRQGGK
  KRQRQQGQQQQQPGFK
  KKQQQQGQPPPPPGFK
  .KPQPPFPKKKKKFLK
  ..KPPPFPK....KLK
  ...KKKKK......K.
]]

local CARRIAGE = Canvas.grid [[
  ......KKKK..
  .....KssrqK.
  ....KsonnopK
  ..KKKrnHGnpK
  .KrrKrnGFnpK
  KrqpKqonnopK
  KqpK.KqpppK.
  KKKK..KKKK..
]]

local FLASH = Canvas.grids [[
  ..G.H  ...S.
  .GHH.  ..SWS
  GHIIH  ...S.
  HIWWI  .....
  IWWWW  ..G.H
  HIWWI  .....
  GHIIH  ..SS.
  .GHH.  ..RSS
  ..G.H  ...R.
]]

---@param recoil integer How many pixels shorter the barrel is squeezed.
---@param flash Canvas?
---@return Canvas
local function cannon(recoil, flash)
  local frame = Canvas.new(16, 16)
    :stamp(BARREL:cropped(0, 0, 12 - recoil, 10), 0, 1)
    :stamp(BARREL:cropped(12, 0, 4, 10), 12 - recoil, 1)
    :stamp(CARRIAGE, 0, 8)
  return flash and frame:stamp(flash, 11, 1) or frame
end

local FLAMES = Canvas.grids [[
  ................  ................  ................  ................
  ........CCCC....  .....CC..CCC....  ...C.....CCC....  .........CCC....
  ....CCCCGGGGCC..  ......CCCGGGCC..  .......CCGGGCC..  ......CCCGGGCC..
  .C...CGGHHHHGGC.  ..C....CGHHHGGC.  ....CCCGGHHHGGC.  ..CCCCGGGHHHGGC.
  ......CGHIIIHGC.  ....CCGGHIIIHGC.  .CCCGGGHHIIIHGC.  ....CGGHHIIIHGC.
  ..CCCGGHIWWWIGC.  .CCCGGHHIWWWIGC.  ...CCGHIIWWWIGC.  .....CGHIWWWIGC.
  .CCGGHHIIWWWIGC.  ...CCGGHIWWWIGC.  .....CGHIWWWIGC.  .C..CGHIIWWWIGC.
  ...CCGGHHIIIHGC.  .....CGHHIIIHGC.  ..C...CGHIIIHGC.  ...CGGGHHIIIHGC.
  .....CCGGHHHGGC.  ...CCGGGGHHHGGC.  .....CGGGHHHGGC.  ..CCCCCGGHHHGGC.
  ...C...CCGGGCC..  .....CCCCGGGCC..  ....CCCCGGGGCC..  .......CCGGGCC..
  .........CCC....  .........CCC....  ........CCCC....  .....C...CCC....
  ................  ................  ................  ................
]]

return {
  cannon = cannon(0),
  cannon_fire = Canvas.strip { cannon(3, FLASH[1]), cannon(2, FLASH[2]), cannon(1), cannon(0) },
  fireball = Canvas.strip(FLAMES):outlined("A"),
}
