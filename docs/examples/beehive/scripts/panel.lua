-- The game draws the frame and the player's own slots, and does all the dragging.

local hive = require "hive"
local widgets = require "core:widgets"

---A cell's picture is a row of frames, from empty to full.
local FRAMES = 9

---Where each cell is drawn, in the order that they fill.
local PLACES = { { 14, 16 }, { 14, 0 }, { 28, 8 }, { 28, 24 }, { 14, 32 }, { 0, 24 }, { 0, 8 } }

container "beehive" {
  height = 52,
  accepts = function(slot, item)
    return slot == hive.FOOD and defs.item[item] ~= nil and defs.item[item].sugar > 0
  end,
  ---@param sheet table
  ---@param e Entity
  draw = function(sheet, e)
    -- The slots of what is opened are numbered from -1.
    sheet:slot(-hive.FOOD, 0, 13, "beehive:slot_food.png")
    sheet:slot(-hive.HONEY, 96, 13)

    local filled = e.comb.cells + e.comb.worked / hive.SECONDS_A_CELL
    for cell, place in ipairs(PLACES) do
      local frame = 1 + math.ceil(math.max(0, math.min(filled - cell + 1, 1)) * (FRAMES - 1))
      local style = { frames = FRAMES, frame = frame }
      draw.image(sheet.x + 37 + place[1], sheet.y + place[2], "cell.png", style)
    end

    local text = hive.is_full(e) and "Take the\nhoney"
      or hive.is_busy(e) and "The bees\nare busy"
      or "Add fruit\nor berries"
    draw.text(sheet.x + 140, sheet.y + 9, text, widgets.colors.faint)
  end,
}
