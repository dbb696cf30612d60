-- Adds two vivid ramps to the palette, for what shines underground, and names the ramps in use.

local palette = require "art.palette"
local ramp = require "art.survival.ramp"

local AQUA = { ["!"] = 0x14807e, ["@"] = 0x22c4b0, ["#"] = 0x7df5d8 }
local VIOLET = { ["$"] = 0x4a2f96, ["%"] = 0x7a4fd6, ["&"] = 0xb388f5, ["*"] = 0xe4ccff }

for _, colours in ipairs { AQUA, VIOLET } do
  for key, colour in pairs(colours) do
    assert(not palette[key], "the palette already has " .. key)
    palette[key] = colour
  end
end

-- Each is an outline, then five tones from dark to light.
return {
  aqua = ramp "E ! !@ @ # W",
  blue = ramp "a c1 1 2 4 W",
  violet = ramp "a$ $ % & * W",
  pink = ramp "t v w x yW W",
  lime = ramp "E l Z k kI W",
  amber = ramp "n F G H I W",
  ember = ramp "m A B CF G I",
  stone = ramp "KP T U V X Y",
}
