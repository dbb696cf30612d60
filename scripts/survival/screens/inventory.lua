-- The inventory and crafting screen.

local hints = require "hud_hints"
local inventory = require "inventory"
local panel = require "panel"
local parts = require "hud"
local recipes = require "hud_recipes"
local widgets = require "core:widgets"

local GRID, LIST, GAP, WORN, HELP = 240, 204, 8, 30, 36

action "inventory" { doc = "Opens and closes the inventory.", keys = { "q" }, gamepad = { "y" } }

action "menu_half" {
  doc = "Takes half of a stack, or puts down one of it.",
  keys = { "h" },
  mouse = { "right" },
  gamepad = { "x" },
}

action "menu_across" {
  doc = "While it is held, a click transfers or equips a stack.",
  keys = { "left shift", "right shift" },
}

action "menu_send" { doc = "Transfers or equips a stack.", gamepad = { "right_trigger" } }
action "menu_drop" { doc = "Drops a stack.", keys = { "x" }, gamepad = { "left_trigger" } }

---@param sheet SlotPanel
local function draw_worn(sheet)
  local player, faint = sheet.player, widgets.colors.faint
  local tool, clothing = inventory.tool_slot(player), inventory.clothing_slot(player)
  if tool and clothing then
    sheet:slot(tool, 0, 0, "slot_tool.png")
    sheet:slot(clothing, parts.SLOT, 0, "slot_clothes.png")
  end
  if player.comfort then
    local low, high = ("%.0f"):format(player.comfort.low), ("%.0f"):format(player.comfort.high)
    local range = tr("Safe at {low}° to {high}°", { low = low, high = high })
    draw.image(sheet.x + 58, sheet.y + 4, "thermometer.png")
    draw.text(sheet.x + 76, sheet.y + 4, range, faint)
  end
end

---@param sheet SlotPanel
---@return string
local function help(sheet)
  if sheet.pointing then
    return sheet.carrying and tr("Right-click puts down one.\nA click outside drops it.")
      or tr("Right-click takes half.\nShift-click moves or wears.")
  end
  return sheet.carrying and tr("Enter puts it down, H one.\nX drops it.")
    or tr("Enter takes, H half, X drops.\nShift-Enter moves or wears.")
end

screen "inventory" {
  action = "inventory",
  pauses = true,
  hides_hud = true,
  draw = function()
    local player = parts.player()
    local grid = player and panel.belongings_height(player) or 0
    local h = math.max(WORN + grid, recipes.HEIGHT)
    local sheet = player
      and player.health.value > 0
      and panel.begin(tr("Inventory"), GRID + GAP + LIST, h)
    if not sheet then
      return ui.close("inventory")
    end
    if sheet.fresh and sheet.player.inventory.opened then
      ui.command("close_other")
    end
    sheet:belongings(0, WORN)
    draw_worn(sheet)
    if WORN + grid + HELP <= h then
      draw.text(sheet.x + 1, sheet.y + h - HELP + 4, help(sheet), "#6080a8")
    end
    draw.text(sheet.x + GRID + GAP + 1, sheet.y - 20, tr("Craft"), widgets.colors.accent)
    recipes.draw(sheet, sheet.x + GRID + GAP, sheet.y + 1, LIST)
    local hint = hints.text() or hints.goal()
    if hint then
      parts.note(sheet.y - 53, hint)
    end
    sheet:finish()
  end,
}
