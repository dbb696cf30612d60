-- Draws the art of the example packs. Run `lua5.4 assets/source/art/examples/make.lua` from the
-- repository's root; it needs ImageMagick's `convert`.

package.path = "assets/source/?.lua"

local png = require "art.png"

local SUBJECTS = {
  stomp = { "coin" },
  double_jump = { "feather" },
  boss = { "king" },
  kiln = { "bricks", "paddle", "oven" },
}

for pack, subjects in pairs(SUBJECTS) do
  for _, subject in ipairs(subjects) do
    for name, canvas in pairs((require("art.examples." .. subject))) do
      png.save(canvas, ("docs/examples/%s/assets/%s.png"):format(pack, name))
    end
  end
end
