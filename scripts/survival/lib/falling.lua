-- Turns a collapsing tile into a falling block.

local blocks = require "blocks"

local falling = {}

local BACK_TINT = "#8c8ca0"

---Sets a block falling from a cell that it has just left.
---@param x integer
---@param y integer
---@param tile string
---@param layer Layer
function falling.start(x, y, tile, layer)
  local behind = layer == "back"
  world.spawn("falling_block", x, y, {
    falling = { tile = tile, layer = layer, row = y },
    sprite = {
      tile = tile,
      layer = behind and -40 or 5,
      color = behind and BACK_TINT or "#ffffff",
    },
  })
  blocks.uproot(x, y)
  sound.play("collapse", x, y)
end

return falling
