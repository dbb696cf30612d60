-- The icons that count lives and keys.

local Canvas = require "art.canvas"

local icons = Canvas.grids [[
  ..KKK...KKK..  ..KKK...KKK..  ..............
  .KDDCK.KDCCK.  .KRRQK.KRQQK.  ..............
  KDWWDCKDCCCBK  KRPPPQKQPPPQK  ..KKKK........
  KDWDCCCCCCCBK  KRPbbbQbbbbQK  .KIIHHK.......
  KDDCCCCCCCCBK  KQPbbbbbbbbQK  KIHGGHHKKKKKK.
  KCCCCCCCCCBBK  KQPbbbbbbbbQK  KIGKKIHIIIIHGK
  .KCCCCCCCBBK.  .KQbbbbbbbQK.  KHGKKHGGHGGHFK
  ..KCCCCCBBK..  ..KQbbbbbQK..  KHHIHHGKHFKHFK
  ...KBCCBBK...  ...KQbbbQK...  .KGGGFKKGFKGFK
  ....KBBAK....  ....KQbQK....  ..KKKK..KK.KK.
  .....KAK.....  .....KQK.....  ..............
  ......K......  ......K......  ..............
]]

return { heart = icons[1], heart_empty = icons[2], key_icon = icons[3] }
