-- A spinning coin, and its icon.

local Canvas = require "art.canvas"

local turns = Canvas.grids [[
  ...KKKK...  ...KKKK...  ....KK....  ...KKKK...
  ..KIIHHK..  ..KIIHGK..  ...KIHK...  ..KGIHHK..
  .KIHGGHGK.  ..KIHGGK..  ...KIGK...  ..KGHGGK..
  KIHGHIHHGK  .KIHGIHFK.  ...KWGK...  .KGIGHIGK.
  KIHGHIHHGK  .KIHGIHFK.  ...KWGK...  .KGIGHIGK.
  KHHGHIHHFK  .KHHGIHFK.  ...KHGK...  .KFHGHIGK.
  KHHGHIHGFK  .KHHGIGFK.  ...KHFK...  .KFHGHIGK.
  .KGHIIGFK.  ..KGHGFK..  ...KHFK...  ..KFHIGK..
  ..KGFFFK..  ..KGFFFK..  ...KGFK...  ..KFGGFK..
  ...KKKK...  ...KKKK...  ....KK....  ...KKKK...
]]

return {
  coin = Canvas.strip { turns[1], turns[1], turns[2], turns[3], turns[4], turns[1] },
  coin_icon = Canvas.new(10, 12):stamp(turns[1], 0, 1),
}
