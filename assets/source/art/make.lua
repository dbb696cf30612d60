-- Draws all the bundled art. Run `lua5.4 assets/source/art/make.lua` from the repository's root;
-- it needs ImageMagick's `convert`. Each subject returns its pictures by file name.

package.path = "assets/source/?.lua"

local png = require "art.png"

local SUBJECTS = {
  core = { "widgets" },
  swarm = { "mote" },
  platformer = {
    "ball",
    "enemy",
    "cannon",
    "items",
    "fixtures",
    "particles",
    "hud",
    "logo",
    "plants",
    "props",
    "terrain.ground",
    "terrain.sandstone",
    "terrain.ruin",
    "terrain.ledge",
    "backdrop.meadow",
    "backdrop.canyon",
    "backdrop.night",
  },
}

for pack, subjects in pairs(SUBJECTS) do
  for _, subject in ipairs(subjects) do
    for name, canvas in pairs((require("art." .. subject))) do
      png.save(canvas, ("assets/%s/%s.png"):format(pack, name))
    end
  end
end

-- A desktop would blur the small one to enlarge it.
png.save(require("art.widgets").icon, "engine/app/packaging/loam.png", 8)
