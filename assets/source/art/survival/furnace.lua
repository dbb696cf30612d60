-- A furnace, cold and lit, and the gauges of its panel.

local Canvas = require "art.canvas"
local ghost = require "art.survival.ghost"
local icon = require "art.survival.icon"

local GAUGE_FRAMES = 13

local BODY = Canvas.grid [[
  ..........YYYXXXXVVU..........
  ..........XVVVVUUUTT..........
  ...........ONNLNMML...........
  ...........NMMLMMLL...........
  ...........LLLLLLLn...........
  ...........OLONNLMM...........
  ..........YNLNMMLMLU..........
  ........YYXXXXTXXVVVUU........
  ......YYXXXVVVTXVVVUUUUT......
  .....YXXTTTTTTTTTTTTTTUUT.....
  ....YXXVTYXXXVVTXXVVVTVUUT....
  ...YXXVVTXVVVVUTXVVUUTUUUTT...
  ...XVVVUTVVUUUUTVUUUUTUUTTT...
  ..YTTTTTTTTTOONLONTTTTTTTTTT..
  ..YXXVTYXOONLNMLNMLNMTXVVUUT..
  ..XVVUTXONNMLmmmmLMMLLVUUUTT..
  .YXVUUTOLLmmmmmmmmmmLLMUUTTTT.
  .XTTTTONNmmmmmmmmmmmmNMLTTTTT.
  .YXXXVNMMmmmmmmmmmmmmMLLXVVUT.
  .XVVVULLLmmmmmmmmmmmmLLnVUUUT.
  .XVVUUONMmmmmmmmmmmmmNMLVUUTT.
  .TTTTTNMMmmmmmmmmmmmmMLLTTTTT.
  .YXTYXLLLmmmmmmmmmmmmLLnXVTVT.
  .XVTXVONMmmmPQmmmPmmmNMLVUTUT.
  .VUTVUNMMmPQPPaPQPPamMLLUUTTT.
  YYYYXXXXXXXXXXXXXXXXXVVVVVVVUU
  XVVVVVUTXVVVVVVTXVVVVVUTVVUUUT
  XVVVUUUTVVVUUUUTVVUUUUUTVUUUTT
  VUUUUUTTUUUUUTTTUUUUUTTTUUTTTT
]]

local ICON, FLAME, LUMP = table.unpack(Canvas.grids [[
  .....YXXU.....  ......G.......  ..............
  .....ONML.....  ......GG......  .....ddd......
  .....NMLL.....  .....GGGF.....  ...dddddd.dd..
  ...YYXXVVUU...  .....GHGF..G..  ..ddddddddddd.
  ..YXXTXVVTUT..  ..G.GGHGGF.GF.  ..ddd..dddddd.
  .YXVTOONMTUUT.  ..GGGHHHGFGGF.  .dddd..ddd..d.
  .XVVONmmMLUTT.  .GGGHHHHHGGGF.  .ddddddddd..dd
  .TTONmmGmMLTT.  .GGHHHIHHHGGF.  ddd..ddddddddd
  .YXNMmGHFMLVT.  .GHHHIIIHHHGF.  ddd..ddd..dddd
  .XVONFHIGMLUT.  .GHHIIWIIHHGF.  dddddddd..ddd.
  .VUNMGIIHLLTT.  .FGHIIWWIHGFF.  .ddddddddddd..
  YYXXXXXXVVVVUU  ..FGHIIIHGFF..  ..dddddddd....
  XVVUTVVUUTUUTT  ....FGGGFF....  ..............
]])

local ARROW = Canvas.grid [[
  ..............W.......
  ..............WW......
  ..............WIW.....
  ..............WIIW....
  WWWWWWWWWWWWWWWIIIW...
  WIIIIIIIIIIIIIIIIIIW..
  IHHHHHHHHHHHHHHHHHHHH.
  HHHHHHHHHHHHHHHHHHHG..
  GGGGGGGGGGGGGGHHHHG...
  ..............HHHG....
  ..............HHG.....
  ..............HG......
  ..............G.......
]]

local SMOKE = Canvas.grids [[
  .......  ..YYX..  .YX.X..  .X...V.
  ..YX...  .YYXXV.  YXXVXV.  .......
  .YYXV..  YYXXXVV  XX.V.VU  X..V...
  .YXVV..  YXXXVVU  .XVVVU.  .....U.
  ..VV...  .XVVVU.  ..V.U..  ..V....
]]

---@param frame integer
---@return Canvas
local function lit(frame)
  return BODY:shaded(function(x, y, colour)
    if colour == "P" or colour == "Q" or colour == "a" then
      return (x + frame) % 3 == 0 and "C" or "B"
    elseif colour == "m" then
      local turn = frame * math.pi / 2
      local tongues = 1.3 * math.sin(x * 1.7 + turn) + 0.8 * math.sin(x * 0.8 - turn)
      local heat = y - 16 + tongues - math.abs(x - 14.5) * 0.45
      return heat > 5 and "I" or heat > 3 and "H" or heat > 1.5 and "G" or heat > 0 and "F" or "A"
    end
  end)
end

---@param picture Canvas
---@return Canvas
local function placed(picture)
  return Canvas.new(32, 32):stamp(picture, 1, 3):outlined("K")
end

---@param picture Canvas
---@param place fun(x: integer, y: integer): number From 0 to 1: the share at which a pixel lights.
---@return Canvas
local function gauge(picture, place)
  local frames = {}
  for frame = 1, GAUGE_FRAMES do
    frames[frame] = picture:shaded(function(x, y, colour)
      return colour ~= "K" and place(x, y) > (frame - 1) / (GAUGE_FRAMES - 1) and "b" or nil
    end)
  end
  return Canvas.strip(frames)
end

return {
  furnace_cold = placed(BODY),
  furnace_lit = Canvas.strip { placed(lit(1)), placed(lit(2)), placed(lit(3)), placed(lit(4)) },
  furnace = icon(ICON),
  furnace_smoke = Canvas.strip(SMOKE),
  slot_ore = ghost(LUMP),
  slot_fuel = ghost(FLAME),
  gauge_flame = gauge(icon(FLAME), function(_, y)
    return (14 - y) / 13
  end),
  gauge_arrow = gauge(Canvas.new(24, 16):stamp(ARROW, 1, 2):outlined("K"), function(x)
    return x / 21
  end),
}
