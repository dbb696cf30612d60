-- Small figures for the counts on slots: 0 to 9, in frames 5 wide that overlap by their outlines.

local Canvas = require "art.canvas"

local FIGURES = Canvas.grids [[
  .....  .....  .....  .....  .....  .....  .....  .....  .....  .....
  .WWW.  ..W..  .WWW.  .WWW.  .W.W.  .WWW.  .WWW.  .WWW.  .WWW.  .WWW.
  .W.W.  .WW..  ...W.  ...W.  .W.W.  .W...  .W...  ...W.  .W.W.  .W.W.
  .W.W.  ..W..  .WWW.  ..WW.  .WWW.  .WWW.  .WWW.  ..W..  .WWW.  .WWW.
  .W.W.  ..W..  .W...  ...W.  ...W.  ...W.  .W.W.  ..W..  .W.W.  ...W.
  .WWW.  .WWW.  .WWW.  .WWW.  ...W.  .WWW.  .WWW.  ..W..  .WWW.  .WWW.
  .....  .....  .....  .....  .....  .....  .....  .....  .....  .....
]]
local BACKING = Canvas.grid(("KKKKK\n"):rep(7))

local frames = {}
for index, figure in ipairs(FIGURES) do
  frames[index] = Canvas.new(5, 7):stamp(BACKING, 0, 0):stamp(figure, 0, 0)
end

return { digits = Canvas.strip(frames) }
