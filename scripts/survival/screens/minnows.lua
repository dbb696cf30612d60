-- Draws the decorative fish in lakes.

local minnows = require "minnows"

hud "minnows" {
  before = "insects",
  draw = function()
    -- No light falls on a HUD, so they fade as the stars come out.
    local shown = world.biome(0) and 1 - 3 * world.root.sky.stars or 0
    if shown <= 0 then
      return
    end
    local left = draw.to_screen(0, 0)
    local side = draw.to_screen(1, 0) - left
    for _, fish in ipairs(minnows.between(-left / side, (draw.size() - left) / side)) do
      local x, y = draw.to_screen(fish.x, fish.y)
      draw.image(x // 1 - 5, y // 1 - 2, "minnow.png", {
        frames = 2,
        frame = fish.frame,
        mirrored = fish.leftward,
        color = ("%s%02x"):format(fish.color, shown * 190 // 1),
      })
    end
  end,
}
