-- The bucket, which picks up and pours one cell of water, and waters crops.

local blocks = require "blocks"
local farming = require "farming"
local inventory = require "inventory"

local FULL = 64

---The cells that a bucket reaches, nearest first.
local AROUND =
  { { 0, 0 }, { 0, -1 }, { -1, 0 }, { 1, 0 }, { -1, -1 }, { 1, -1 }, { -2, 0 }, { 2, 0 }, { 0, 1 } }

---Moves exactly one full cell of water or none, so that water is never created or lost.
---@param x integer
---@param y integer
---@param sign 1|-1 into the world, or out of it
---@return boolean
local function move_water(x, y, sign)
  local left, changes, _, bottom, _, height = FULL, {}, world.bounds()
  for _, step in ipairs(blocks.is_solid(x, y) and {} or AROUND) do
    local column, row = x + step[1], y + step[2]
    local name, amount = world.liquid(column, row)
    local on_the_way = x + math.modf(step[1] / 2)
    local open = not blocks.is_solid(column, row) and not blocks.is_solid(on_the_way, row)
    local usable = open and (name or "water") == "water" and row >= bottom and row < bottom + height
    local moved = usable and math.min(left, sign > 0 and FULL - amount or amount) or 0
    changes[#changes + 1], left =
      moved > 0 and { column, row, amount + sign * moved } or nil, left - moved
  end
  for _, change in ipairs(left == 0 and changes or {}) do
    world.set_liquid(change[1], change[2], "water", change[3])
  end
  return left == 0
end

for name, other in pairs({ bucket = "water_bucket", water_bucket = "bucket" }) do
  item(name) {
    doc = name == "bucket" and "Click on water to take it up."
      or "Click to pour it out, or to water tilled soil.",
    stack = 1,
    icon = name .. ".png",
    on_use = function(user, x, y)
      local is_full = name == "water_bucket"
      if is_full and farming.water(x, y) or move_water(x, y, is_full and 1 or -1) then
        inventory.exchange(user, other)
        sound.play("splash", x, y)
      end
    end,
  }
end
