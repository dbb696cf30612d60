-- A chest, shut and open.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

local SHUT, OPEN = table.unpack(Canvas.grids [[
  ..............  .HGrrrrrrrrGF.
  ..............  .GnnnnnnnnnnF.
  ..............  .GnoooooooonF.
  ..............  .GnopppppponF.
  ..HszzzsssGr..  .GnoooooooonF.
  .sHssssrrsGrq.  .FFnnnnnnnnFF.
  srGrrrrrrrFqqp  rmmmmmmmmmmmmp
  rqGqqqIHqqFqpp  rmmmmmmmmmmmmp
  ooFoooHGooMooo  ssHsssIHssGrrq
  srHrrrHKrrGrqp  srHrrrHKrrGrqp
  rrGrrrGFrrFqqp  rrGrrrGFrrFqqp
  qpGppppppqFppo  qpGppppppqFppo
  rrGrrrrqrrFqqp  rrGrrrrqrrFqqp
  rqGqqqqqqqFqpp  rqGqqqqqqqFqpp
  GFFooooooooFFM  GFFooooooooFFM
]])

---@param picture Canvas
---@return Canvas
local function placed(picture)
  return Canvas.new(16, 16):stamp(picture, 1, 1):outlined("K")
end

return {
  chest = icon(SHUT:cropped(0, 4, 14, 11)),
  chest_shut = placed(SHUT),
  chest_open = placed(OPEN),
}
