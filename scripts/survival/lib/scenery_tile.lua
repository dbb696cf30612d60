-- Defines tiles that are not solid, and that stand on the ground or hang from a ceiling.

local scenery_tile = {}

---@param name string
---@param body table
---@param changes? table
local function define(name, body, changes)
  body.category, body.hardness = "plants", 0.1
  for key, value in pairs(changes or {}) do
    body[key] = value
  end
  tile(name)(body)
end

---A plant whose image is a row of variants, each one tile wide.
---@param name string
---@param height integer of its image: 1 or 2 tiles
---@param changes? table fields of the tile
function scenery_tile.small(name, height, changes)
  define(name, { image = name .. ".png", offset_y = height - 1 }, changes)
end

---Like `small`, but its image reaches two tiles down from the top of its cell.
---@param name string
---@param changes? table fields of the tile
function scenery_tile.hanging(name, changes)
  define(name, { image = name .. ".png", hangs = true }, changes)
end

---An animated plant of any size, centred on its cell.
---@param name string
---@param width integer of a frame, in tiles
---@param motion { frames: integer, fps: number }
---@param changes? table fields of the tile
function scenery_tile.large(name, width, motion, changes)
  animation(name) { image = name .. ".png", frames = motion.frames, fps = motion.fps }
  define(name, { animation = name, offset_x = (1 - width) / 2 }, changes)
end

return scenery_tile
