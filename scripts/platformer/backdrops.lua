-- The parallax backdrops of the three themes.

---@param theme string
---@param light? table the layer of its sun or its moon
---@param clouds table the clouds' parallax and drift
---@return table[]
local function layers(theme, light, clouds)
  local all = {
    { theme .. "_sky.png", extend = "both" },
    { theme .. "_clouds.png", y = 155, parallax = clouds.parallax, drift = clouds.drift },
    { theme .. "_far.png", y = 30, parallax = 0.1, rise = 0.05, extend = "down" },
    { theme .. "_mid.png", y = 20, parallax = 0.22, rise = 0.12, extend = "down" },
    { theme .. "_near.png", y = 15, parallax = 0.4, rise = 0.24, extend = "down" },
  }
  if light then
    table.insert(all, clouds.behind and 3 or 2, light)
  end
  return all
end

local wind = { parallax = 0.05, drift = -3 }
local stars = { parallax = 0.01, behind = true }
local sun = { "sun.png", x = 150, y = 130, tiled = false }
local moon = { "moon.png", x = 130, y = 212, tiled = false }

backdrop "meadow" { layers = layers("meadow", nil, wind) }
backdrop "canyon" { layers = layers("canyon", sun, wind) }
backdrop "night" { layers = layers("night", moon, stars) }
