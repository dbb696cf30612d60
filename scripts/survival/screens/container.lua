-- The panel of every container. It follows the player's `inventory.opened`, even across a save.

local inventory = require "inventory"
local panel = require "panel"
local parts = require "hud"
local widgets = require "core:widgets"

local WIDTH, GAP = inventory.HOTBAR * parts.SLOT, 26

---@param player? Entity
---@return Entity?
local function opened_by(player)
  local e = player and player.inventory.opened
  return e and e.inventory and e.inventory.container and e or nil
end

---Shows the key that opens or uses what is under the pointer.
---@param worker Component.worker
local function prompt(worker)
  for _, e in ipairs(world.overlapping(worker.x, worker.y, 1, 1, "size")) do
    local verb = e.inventory and e.inventory.container and tr.mark("open")
      or e.receiver and e.receiver.verb
    if verb and verb ~= "" and not e.organism then
      local text = parts.key("use_item") .. ": " .. tr(verb)
      local x, y = draw.to_screen(e.position.x + e.size.w / 2, e.position.y + e.size.h)
      return widgets.label(x // 1, y // 1 - 22, text, { align = "center" })
    end
  end
end

hud "container" {
  draw = function()
    local player = parts.player()
    if opened_by(player) then
      ui.open("container")
    elseif player and player.worker and player.worker.in_reach and not player.sleeping then
      prompt(player.worker)
    end
  end,
}

screen "container" {
  modal = true,
  hides_hud = true,
  closable = false,
  draw = function()
    local player = parts.player()
    local e = opened_by(player)
    if not player or not e then
      return ui.close("container")
    end
    local name, size = assert(e.inventory.container), e.inventory.size
    local container = defs.container[name]
    local top = container.draw and container.height
      or math.ceil(size / inventory.HOTBAR) * parts.SLOT
    local sheet = assert(
      panel.begin(parts.name("container", name), WIDTH, top + GAP + panel.belongings_height(player))
    )
    if container.draw then
      container.draw(sheet, e)
    else
      sheet:slots(-1, -size, 0, 0)
    end
    draw.text(sheet.x + 1, sheet.y + top + GAP - 20, tr("Inventory"), widgets.colors.accent)
    sheet:belongings(0, top + GAP)
    sheet:finish()

    -- The gamepad's button for use_item also takes half of a stack.
    local used = ui.pressed("use_item") and not ui.pressed("menu_half")
    if used or ui.pressed("menu_back") or ui.pressed("inventory") then
      ui.command("close_other")
    end
  end,
}
