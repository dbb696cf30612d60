-- The parallax backdrop of each biome, and the fade from one to the next.

local related = require "related"

local SETTLING_SECONDS, FADING_SECONDS = 2, 2.5

local NAMES = [[plains plains_autumn plains_winter forest forest_autumn forest_winter
  savanna jungle desert mountain snowy sea]]

for name in NAMES:gmatch("%S+") do
  backdrop(name) {
    centered = true,
    layers = {
      { "clouds_far.png", y = 50, parallax = 0.02, rise = 0.01, drift = 1.5 },
      { name .. "_far.png", y = -112, parallax = 0.06, rise = 0.05, extend = "down" },
      { "clouds_near.png", x = 170, y = 70, parallax = 0.09, rise = 0.04, drift = 4 },
      { name .. "_mid.png", y = -108, parallax = 0.16, rise = 0.1, extend = "down" },
      { name .. "_near.png", y = -98, parallax = 0.32, rise = 0.18, extend = "down" },
    },
  }
end

-- The last layer moves with the world, so that its top stays at the water's surface.
patch.backdrop "sea" {
  layers = append { { "sea_deep.png", y = -480, parallax = 0.45, rise = 1, extend = "down" } },
}

---The columns, from the camera's, in which a shore looks for the level of its water.
local SHORE = { 0, -24, 24, -48, 48, -80, 80 }

---@param x number
---@param seaside boolean
---@return number row of the ground, or of the water over it
local function horizon_at(x, seaside)
  for i = 1, seaside and #SHORE or 1 do
    local level = world.water_level(x + SHORE[i])
    if level then
      return level
    end
  end
  return world.surface(x)
end

processor "scenery" {
  doc = "Fades to the backdrop of the camera's biome, and keeps its horizon near the ground.",
  after = "camera",
  query = { "camera", "position" },
  each = function(e, dt)
    local scenery, biome = world.root.scenery, world.biome(e.position.x)
    if not biome then
      return
    end
    local wanted = defs.biome[biome].backdrop --[[@as string]]
    local gap = horizon_at(e.position.x, wanted == "sea") - scenery.horizon
    local seasonal = wanted:gsub("^.*:", "") .. "_" .. scenery.look
    wanted = related("backdrop", seasonal, world.owner("backdrop", wanted)) or wanted
    local leapt = not scenery.backdrop or math.abs(gap) > 30
    scenery.horizon = scenery.horizon + (leapt and gap or gap * dt / SETTLING_SECONDS)
    scenery.fade = math.max(scenery.fade - dt / FADING_SECONDS, 0)
    if wanted ~= scenery.backdrop and scenery.fade == 0 then
      scenery.fading, scenery.backdrop, scenery.fade = scenery.backdrop, wanted, leapt and 0 or 1
    end
  end,
}
