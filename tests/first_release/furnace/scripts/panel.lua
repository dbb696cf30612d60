-- The game draws the frame and the player's own slots, and does all the dragging.

local furnace = require "furnace"
local inventory = require "survival:inventory"
local widgets = require "core:widgets"

local GAUGE_FRAMES = 13

---A gauge's picture is a row of frames, from empty to full.
---@param x number
---@param y number
---@param image string
---@param share number
local function gauge(x, y, image, share)
  local frame = 1 + math.ceil(math.min(share, 1) * (GAUGE_FRAMES - 1))
  draw.image(x, y, image, { frames = GAUGE_FRAMES, frame = frame })
end

---@param e Entity
---@return string
local function status(e)
  if not inventory.at(e, furnace.INPUT) then
    return "Add ore\nor food"
  elseif not furnace.product(e) then
    return "Take what\nit made"
  end
  return furnace.is_burning(e) and "Working" or "Add coal\nor wood"
end

container "furnace" {
  accepts = furnace.accepts,
  height = 66,
  ---@param sheet table
  ---@param e Entity
  draw = function(sheet, e)
    local state, x, y = e.furnace, sheet.x, sheet.y

    -- The slots of what is opened are numbered from -1.
    sheet:slot(-furnace.INPUT, 24, 0, "furnace:slot_ore.png")
    sheet:slot(-furnace.FUEL, 24, 42, "furnace:slot_fuel.png")
    sheet:slot(-furnace.OUTPUT, 96, 21)
    gauge(x + 28, y + 25, "gauge_flame.png", state.fuel / state.most_fuel)
    gauge(x + 60, y + 25, "gauge_arrow.png", state.progress / furnace.TICKS_TO_SMELT)

    local text = status(e)
    local _, h = draw.text_size(text)
    draw.text(x + 144, y + 33 - h // 2, text, widgets.colors.faint)
  end,
}
