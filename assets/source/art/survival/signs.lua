-- The particles that show what an animal feels: a snore, a cry of alarm and anger.

local Canvas = require "art.canvas"

---@param text string Frames, as for `Canvas.grids`.
---@return Canvas
local function strip(text)
  local frames = Canvas.grids(text)
  for index, frame in ipairs(frames) do
    frames[index] = frame:cropped(-1, -1, frame.width + 2, frame.height + 2):outlined "K"
  end
  return Canvas.strip(frames)
end

return {
  snore = strip [[
    .....  .....  WWWWW  44444
    WWWW.  WWWW.  ...W.  ...4.
    ..W..  ..W..  ..W..  ..3..
    .4...  .4...  .4...  .3...
    4444.  4444.  44444  33333
  ]],
  alarm_call = strip [[
    ...  IIH  IH.  IH.
    ...  IHH  IH.  IH.
    IH.  IHG  HH.  HH.
    HG.  HHG  HG.  HG.
    HG.  .G.  HG.  HG.
    ...  ...  ...  ...
    HG.  IHG  IH.  IH.
    ...  HGG  HG.  HG.
  ]],
  anger = strip [[
    .......  ..D.D..  .......  ..D.D..
    ..D.D..  ..C.C..  ..D.D..  ..C.C..
    .DC.CC.  DCC.CCC  .DC.CC.  DCC.CCC
    .......  .......  .......  .......
    .CC.CB.  CCC.CCB  .CC.CB.  CCC.CCB
    ..C.B..  ..C.C..  ..C.B..  ..C.C..
    .......  ..B.B..  .......  ..B.B..
  ]],
}
