-- The furnace's panel. The screen `container` draws the frame and the player's own slots.

local furnace = require "furnace"
local inventory = require "inventory"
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
  local hearth, burning = e.furnace.hearth, furnace.is_burning(e)
  if furnace.product(e) then
    return burning and tr("Working") or tr("Add coal\nor wood")
  elseif inventory.at(e, furnace.INPUT) then
    return tr("Take what\nit made")
  elseif hearth and burning then
    local hours = ("%.1f"):format(furnace.fuel_left(e) * furnace.THRIFT / 60)
    return tr("Warm for\n{hours} hours", { hours = hours })
  end
  return hearth and tr("Add coal\nor wood") or tr("Add ore\nor food")
end

container "furnace" {
  accepts = furnace.accepts,
  height = 66,
  ---@param sheet SlotPanel
  ---@param e Entity
  draw = function(sheet, e)
    local state, x, y = e.furnace, sheet.x, sheet.y
    sheet:slot(-furnace.INPUT, 12, 0, "slot_ore.png")
    sheet:slot(-furnace.FUEL, 12, 42, "slot_fuel.png")
    sheet:slot(-furnace.OUTPUT, 84, 21)
    gauge(x + 16, y + 25, "gauge_flame.png", state.flame / state.full_flame)
    gauge(x + 48, y + 25, "gauge_arrow.png", state.smelted / furnace.SECONDS_TO_SMELT)
    draw.text(x + 132, y + 2, status(e), widgets.colors.faint)
    if widgets.checkbox(x + 128, y + 42, 110, tr("Hearth"), state.hearth) ~= state.hearth then
      ui.command("toggle_hearth")
    end
  end,
}
