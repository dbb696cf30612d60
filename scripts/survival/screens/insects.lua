-- Butterflies by day and fireflies by night, over soil in fair weather. They are only for show.

local calendar = require "calendar"

---There may be one in every so many columns.
local GAP, COLDEST = 3, 5

local WINGS = { "#ffd84f", "#fffaf0", "#ff8669", "#9cd7f2" }
local MEADOWS = { grass = true, dry_grass = true, jungle_grass = true }

---@param column integer
---@param luck number
---@param time number
---@return number? x on the screen; nil if none lives there
---@return number? y
local function flutter(column, luck, time)
  local ground = world.surface(column)
  local x = column + 1.4 * math.sin(time * 0.4 + luck * 90) + 0.3 * math.sin(time * 1.3 + column)
  local y = ground + 2 + 1.1 * math.sin(time * 0.5 + luck * 50) + 0.2 * math.sin(time * 3 + column)
  if
    MEADOWS[world.tile(column, ground - 1) or ""]
    and world.skyline(x) < y
    and not world.liquid(column, ground)
    and world.climate(x, y) > COLDEST
  then
    local across, down = draw.to_screen(x, y)
    return across // 1, down // 1
  end
end

hud "insects" {
  before = "wounds",
  draw = function()
    if not world.biome(0) or world.root.scenery.look == "winter" then
      return
    end
    local date, time, fair = calendar.now(), world.tick() / 60, 1 - 4 * world.root.weather.amount
    local _, _, hours = calendar.season(date)
    local day = math.min(date.hour - hours.dawn - 1, hours.afternoon - date.hour, fair, 1)
    local night = math.max(date.hour - hours.dusk + 1, hours.dawn - 0.5 - date.hour)
    night = math.min(night, fair, 1)
    local left = draw.to_screen(0, 0)
    local side = draw.to_screen(1, 0) - left
    for cell = math.floor(-left / side / GAP) - 1, (draw.size() - left) / side / GAP + 1 do
      local luck = world.noise("insects", cell * 7.3)
      local shown = math.max(luck > 0.72 and day or 0, night)
      local x, y
      if shown > 0 then
        x, y = flutter(cell * GAP, luck, time)
      end
      if x and y and night > 0 then
        local glow = shown * (0.6 + 0.4 * math.sin(time * 1.7 + luck * 70))
        draw.rect(x - 1, y - 1, 5, 5, ("#b9e26a%02x"):format(glow * 40 // 1))
        draw.image(x, y, "firefly.png", ("#ffffff%02x"):format(glow * 255 // 1))
      elseif x and y then
        local color = ("%s%02x"):format(WINGS[cell % #WINGS + 1], shown * 255 // 1)
        local frame = math.floor(time * 7 + luck * 9) % 2 + 1
        draw.image(x, y, "butterfly.png", { frames = 2, frame = frame, color = color })
      end
    end
  end,
}
