-- What is only seen and heard near the camera: drifting particles, and the colour of the dark.
-- The cells are picked by the tick, so that none of this draws on the world's random numbers.

local colors = require "colors"
local hazards = require "hazards"

local FULL = 64

---The box about the camera that is sampled. Its sides are primes, so a stride visits every cell.
local WIDTH, HEIGHT, STRIDE = 47, 29, 523

local TICKS_BETWEEN_SAMPLES, CELLS_IN_A_SAMPLE = 4, 12

---A biome's colours fade into the next one's over these rows, counted from the camera.
local BLENDED_ROWS = { -9, -6, -3, 0, 3, 6, 9 }

---@param x integer
---@param y integer
---@param name string of the liquid
---@param amount integer
local function stir(x, y, name, amount)
  local liquid = defs.liquid[name]
  if liquid.surface_motes and not world.liquid(x, y + 1) and not world.tile(x, y + 1) then
    particles.emit(liquid.surface_motes, x + 0.5, y + amount / FULL)
  end
  if liquid.motes and amount == FULL and (liquid.fiery or world.liquid(x, y + 3)) then
    particles.emit(liquid.motes, x + 0.5, y + 0.4)
  end
end

---@param x integer
---@param y integer
---@param in_air boolean whether the biome's own motes may appear
local function enliven(x, y, in_air)
  local tile = defs.tile[world.tile(x, y) or ""]
  if tile and tile.solid then
    return
  end
  local liquid, amount = world.liquid(x, y)
  local biome = in_air and not liquid and world.biome(x, y)
  local motes = tile and tile.motes or biome and defs.biome[biome].motes
  if liquid then
    stir(x, y, liquid, amount)
  elseif tile and tile.falls_as and hazards.is_loose(x, y) then
    particles.emit("grit", x + 0.5, y + 0.5)
  elseif motes then
    particles.emit(motes, x + 0.5, y + (tile and tile.hangs and -0.3 or 0.5))
  end
end

processor "motes" {
  query = { "camera", "position" },
  each = function(e)
    local tick = world.tick()
    if tick % TICKS_BETWEEN_SAMPLES ~= 2 then
      return
    end
    local left = math.floor(e.position.x) - WIDTH // 2
    local bottom = math.floor(e.position.y) - HEIGHT // 2
    for i = 1, CELLS_IN_A_SAMPLE do
      local step = (tick // TICKS_BETWEEN_SAMPLES * CELLS_IN_A_SAMPLE + i) * STRIDE
      enliven(left + step % WIDTH, bottom + step % HEIGHT, i % 6 == 0)
    end
  end,
}

---@param so_far string? the mean of the earlier colours
---@param color string
---@param count integer of the colours, with this one
---@return string
local function mean(so_far, color, count)
  return so_far and so_far ~= color and colors.between(so_far, color, 1 / count) or color
end

processor "tint_darkness" {
  query = { "camera", "position" },
  each = function(e)
    local x, y = e.position.x, e.position.y
    if world.tick() % 10 ~= 1 or not world.biome(x) then
      return
    end
    local darkness, back
    for count, row in ipairs(BLENDED_ROWS) do
      local biome = defs.biome[world.biome(x, y + row) or world.biome(x)]
      darkness, back = mean(darkness, biome.darkness, count), mean(back, biome.wall_tint, count)
    end
    world.root.lighting = { darkness = darkness, back = back }
  end,
}
