-- A chest with eyes, teeth and feet.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

local SHUT, OPEN = table.unpack(Canvas.grids [[
  ..............  ..HxyyxxxxGw..
  ..............  .xHwwIIwwIIwv.
  ..............  xwGwwIKwwIKvvu
  ..HxyyxxxxGw..  wvGvvvvvvvFvuu
  .xHxxxxxwwGwv.  ttAWSAWSAWSAWS
  xwGwwIIwwIIvvu  .tAWAAWAAWAAW.
  wvGvvIKvvIKvuu  .tAmmmmBBCCDD.
  ttFtWStWStWStt  .tAWmmBWCCWCDD
  xwHwWwwWwwWwvu  xwHWSwwWSwWSCB
  wwGwwwwwwwFvvu  wwGwwwwwwwFvBA
  vuGuuuuuuuFuut  vuGuuuuuuuFuut
  wwGwwwwvwwFvvu  wwGwwwwvwwFvvu
  GFFtttttttFFFM  GFFtttttttFFFM
  .ss.......ss..  .ss.......ss..
  .rqq......rqq.  rq.......rq...
]])

---@param picture Canvas
---@return Canvas
local function placed(picture)
  return Canvas.new(16, 17):stamp(picture, 1, 2):outlined("K")
end

return { shut = placed(SHUT), open = placed(OPEN), icon = icon(SHUT:cropped(0, 3, 14, 12)) }
