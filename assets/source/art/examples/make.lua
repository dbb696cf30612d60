-- Draws the art of the example packs. Run `lua5.4 assets/source/art/examples/make.lua` from the
-- repository's root; it needs ImageMagick's `convert`, and `gzip`.

package.path = "assets/source/?.lua"

local aseprite = require "art.aseprite"
local png = require "art.png"

local SUBJECTS = {
  stomp = { "coin" },
  double_jump = { "feather" },
  boss = { "king" },
  kiln = { "bricks", "paddle", "oven" },
  lantern = {
    "lantern.hero", "lantern.imp", "lantern.elder", "lantern.moth", "lantern.fires",
    "lantern.items", "lantern.plants", "lantern.village", "lantern.barrow", "lantern.tiles",
    "lantern.title", "lantern.font",
  },
}

-- A subject's table holds canvases, layered sprites, and texts whose names have an extension.
for pack, subjects in pairs(SUBJECTS) do
  for _, subject in ipairs(subjects) do
    for name, asset in pairs((require("art.examples." .. subject))) do
      local path = ("docs/examples/%s/assets/%s"):format(pack, name)
      if type(asset) == "string" then
        assert(io.open(path, "wb")):write(asset):close()
      elseif asset.layers then
        aseprite.save(asset, path .. ".aseprite")
      else
        png.save(asset, path .. ".png")
      end
    end
  end
end
