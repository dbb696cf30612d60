-- Grass and crops grow, and tilled soil is wetted and dries, whether or not the player is near.

local farming = require "farming"
local growth = require "growth"
local parts = require "hud"
local widgets = require "core:widgets"

---Rain of this amount wets the soil.
local SOAKING = 0.3

---In the worst drought, soil dries this many times as fast.
local DROUGHT_DRYING = 2

for _, name in ipairs({ "till", "sow", "reap" }) do
  sound(name) { file = name .. ".wav", pitch_spread = 0.12 }
end

particles "chaff" { extends = "chips", colors = { "#ffd84f", "#e6bd80", "#b9e26a" }, count = 8 }
particles "sprinkle" { extends = "spray", count = 4, speed = 4 }

event "crop_harvested" { doc = "{ crop, by }: the player has reaped a crop from tilled soil." }

process "grow" { tiles_with = "grows", each_tile = growth.grow }

process "soak_soil" {
  tiles = { "tilled_soil", "wet_soil" },
  each_tile = function(x, y, seconds)
    local weather, is_wet = world.root.weather, world.tile(x, y) == "wet_soil"
    local drying = seconds * (1 + (DROUGHT_DRYING - 1) * weather.drought) / growth.WET_SECONDS
    if is_wet and math.random() < math.exp(-drying) then
      return
    end
    local rained_on = weather.amount * (1 - weather.snow) > SOAKING and y >= world.skyline(x) - 1
    if (rained_on or growth.is_irrigated(x, y)) ~= is_wet then
      world.set_tile(x, y, is_wet and "tilled_soil" or "wet_soil")
    end
  end,
}

---@param name string of a crop
---@param x integer
---@param y integer
---@return string text
---@return string color
local function describe(name, x, y)
  if farming.is_ripe(x, y) then
    return parts.key("use_item") .. ": " .. tr("harvest"), widgets.colors.accent
  end
  local is_wet = world.tile(x, y - 1) == "wet_soil"
  local pace, hindrance = growth.pace(defs.crop[name], x, y, 0, is_wet)
  if pace == 0 then
    return tr(hindrance or ""), parts.BAD
  end
  return hindrance and tr("slow, {hindrance}", { hindrance = tr(hindrance) }) or tr("growing well"),
    hindrance and widgets.colors.text or parts.GOOD
end

hud "crop" {
  doc = "Says how the crop at the pointer is doing.",
  draw = function()
    local player = parts.player()
    local worker = player and player.worker
    local tile = worker and worker.in_reach and defs.tile[world.tile(worker.x, worker.y) or ""]
    if worker and tile and tile.crop then
      local text, color = describe(tile.crop, worker.x, worker.y)
      local x, y = draw.to_screen(worker.x + 0.5, worker.y + 1)
      local style = { align = "center", color = color }
      widgets.label(x // 1, y // 1 - 36, parts.name("crop", tile.crop), { align = "center" })
      widgets.label(x // 1, y // 1 - 22, text, style)
    end
  end,
}
