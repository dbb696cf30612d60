-- The parallax backdrop of each biome, and the fade from one to the next.

local related = require "related"
local shore = require "shore"

local SETTLING_SECONDS, FADING_SECONDS = 2, 2.5

local NAMES = [[plains plains_autumn plains_winter forest forest_autumn forest_winter
  savanna jungle desert mountain snowy]]

---What is seen under water. It moves with the world, so that its top stays at the surface.
local DEEP = { "sea_deep.png", y = -480, parallax = 0.45, rise = 1, extend = "down" }

---@param name string
---@param art string the start of its images' names
---@param nearest? table one more layer
local function landscape(name, art, nearest)
  backdrop(name) {
    centered = true,
    layers = {
      { "clouds_far.png", y = 50, parallax = 0.02, rise = 0.01, drift = 1.5 },
      { art .. "_far.png", y = -112, parallax = 0.06, rise = 0.05, extend = "down" },
      { "clouds_near.png", x = 170, y = 70, parallax = 0.09, rise = 0.04, drift = 4 },
      { art .. "_mid.png", y = -108, parallax = 0.16, rise = 0.1, extend = "down" },
      { art .. "_near.png", y = -98, parallax = 0.32, rise = 0.18, extend = "down" },
      nearest,
    },
  }
end

for name in NAMES:gmatch("%S+") do
  landscape(name, name)
end

landscape("sea", "sea", DEEP)
for _, season in ipairs({ "", "_autumn", "_winter" }) do
  landscape("lake" .. season, "forest" .. season, DEEP)
end

processor "scenery" {
  doc = "Fades to the backdrop of the camera's biome, and keeps its horizon near the ground.",
  after = "camera",
  query = { "camera", "position" },
  each = function(e, dt)
    local scenery, x = world.root.scenery, shore.column(e.position.x)
    local biome = world.biome(x)
    if not biome then
      return
    end
    local wanted = defs.biome[biome].backdrop --[[@as string]]
    local gap = (world.water_level(x) or world.surface(x)) - scenery.horizon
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
