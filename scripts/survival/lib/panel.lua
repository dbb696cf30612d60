-- A screen with slots to drag things between: local panel = require "survival:panel"
--
-- Slots have the numbers that the commands know them by: from 1 for the player's, and from -1 for
-- those of its `inventory.opened`. A stack that is picked up stays in its slot until the command
-- that puts it down, so closing the screen at any moment loses nothing.

local inventory = require "inventory"
local parts = require "hud"
local widgets = require "core:widgets"

local panel = {}

local SLOT, HOTBAR, PADDING, TITLE = parts.SLOT, inventory.HOTBAR, 10, 20
local ARROWS = { "menu_left", "menu_right", "menu_up", "menu_down" }

---The stack on the pointer. `dragged` is true until the button that picked it up is released.
---@type { from: integer, item: string, count: integer, dragged: boolean }?
local carried

---Whether the pointer was used last, and not the keys; and where it was then.
local pointing, pointer_x, pointer_y = true, 0.0, 0.0

---@class SlotPanel
---@field x number the left of its contents, on the screen
---@field y number their top, under the title
---@field w number
---@field h number
---@field player Entity
---@field fresh boolean the panel has just been opened
---@field pointing boolean the pointer is in use, and not the keys
---@field carrying boolean a stack has been picked up
---@field tip? { x: number, y: number, lines: TipLine[], leftward?: boolean } drawn over the rest
---@field package target? { number: integer, x: number, y: number, activated: boolean }
local Panel = {}
Panel.__index = Panel

---@param player Entity
---@param number integer
---@return Entity? holder
---@return integer slot
local function locate(player, number)
  local holder = number > 0 and player or player.inventory.opened
  return holder and holder.inventory and holder or nil, math.abs(number)
end

---@param player Entity
---@param number integer
---@return string? item
---@return integer count
local function stack_at(player, number)
  local holder, slot = locate(player, number)
  if not holder then
    return nil, 0
  end
  return inventory.at(holder, slot)
end

---A stack can always go back where it came from.
---@param player Entity
---@param number integer
---@return boolean
local function takes_carried(player, number)
  local stack, holder, slot = assert(carried), locate(player, number)
  return number == stack.from or holder ~= nil and inventory.fits(holder, slot, stack.item)
end

local function follow_device()
  local x, y = ui.pointer()
  pointing = pointing or x ~= pointer_x or y ~= pointer_y or ui.held("menu_grab")
  pointer_x, pointer_y = x, y
  for _, arrow in ipairs(ARROWS) do
    pointing = pointing and not ui.pressed(arrow)
  end
end

---Draws the frame in the middle of the screen. Call `finish` on it when all is drawn.
---@param title string
---@param w number of its contents
---@param h number
---@return SlotPanel? panel nil if there is no player
function panel.begin(title, w, h)
  local player, screen_w, screen_h = parts.player(), draw.size()
  if not player then
    return nil
  end
  local x, y, fresh = (screen_w - w) // 2, (screen_h - h + TITLE) // 2, ui.just_opened()
  follow_device()
  if fresh then
    carried, pointing = nil, pointer_x >= 0
  elseif carried and stack_at(player, carried.from) ~= carried.item then
    carried = nil
  elseif carried then
    carried.count = math.min(carried.count, select(2, stack_at(player, carried.from)))
  end
  widgets.shade()
  widgets.panel(x - PADDING, y - TITLE - PADDING, w + 2 * PADDING, h + TITLE + 2 * PADDING)
  draw.text(x + 1, y - TITLE, title, widgets.colors.accent)
  local self = { x = x, y = y, w = w, h = h, player = player, fresh = fresh }
  self.pointing, self.carrying = pointing, carried ~= nil
  return setmetatable(self, Panel)
end

---One slot, 24 units a side. Its widget is called "Slot NUMBER".
---@param number integer
---@param x number from the left of the contents
---@param y number from their top
---@param outline? string an image to show while it is empty, named with its pack
function Panel:slot(number, x, y, outline)
  x, y = self.x + x, self.y + y
  local activated, focused, held = ui.widget("Slot " .. number, x, y, SLOT, SLOT)
  local lit = pointing and parts.pointer_in(x, y, SLOT, SLOT) or not pointing and focused
  local item, count = stack_at(self.player, number)
  local left = count - (carried and carried.from == number and carried.count or 0)
  parts.slot(x + 1, y + 1, left > 0 and item or nil, left, lit, outline)
  if carried and not takes_carried(self.player, number) then
    parts.plate(x + 1, y + 1, SLOT - 2, SLOT - 2, "#1a142890")
  end
  activated = activated and not held
  if activated or lit and not (self.target and self.target.activated) then
    self.target = { number = number, x = x, y = y, activated = activated }
  end
end

---The slots from one number to another, in rows of ten.
---@param first integer
---@param last integer
---@param x number
---@param y number
function Panel:slots(first, last, x, y)
  local way = first < 0 and -1 or 1
  for i = 0, (last - first) * way do
    self:slot(first + i * way, x + i % HOTBAR * SLOT, y + i // HOTBAR * SLOT)
  end
end

---@param player Entity
---@return number height of what `Panel:belongings` draws. Its width is 240
function panel.belongings_height(player)
  return math.ceil(player.inventory.size / HOTBAR) * SLOT + 4
end

---The player's grid, with the hotbar under it.
---@param x number
---@param y number
function Panel:belongings(x, y)
  local size = self.player.inventory.size
  self:slots(1, math.min(size, HOTBAR), x, y + panel.belongings_height(self.player) - SLOT)
  self:slots(HOTBAR + 1, size, x, y)
end

---@param count integer of what is carried
---@param to? integer the ground, if left out
local function put_down(count, to)
  local stack = assert(carried)
  if not to then
    ui.command("drop_stack", stack.from, count)
  elseif to ~= stack.from then
    ui.command("move_stack", stack.from, to, count)
  end
  stack.count = stack.count - count
  carried = stack.count > 0 and stack or nil
end

---@param player Entity
---@param number integer
---@param chosen boolean it has been clicked, or activated by a key
local function use_slot(player, number, chosen)
  local item, count = stack_at(player, number)
  local half = ui.pressed("menu_half")
  if carried then
    local free = not item or item == carried.item
    if takes_carried(player, number) and (chosen or half and free) then
      put_down(chosen and carried.count or 1, number)
    end
  elseif item and chosen and ui.held("menu_across") or item and ui.pressed("menu_send") then
    ui.command("shift_stack", number)
  elseif item and (chosen or half) then
    count = half and (count + 1) // 2 or count
    carried = { from = number, item = item, count = count, dragged = ui.held("menu_grab") }
    sound.play("widget_focus")
  elseif item and ui.pressed("menu_drop") then
    ui.command("drop_stack", number)
  elseif item then
    for slot = 1, HOTBAR do
      if ui.pressed("slot_" .. slot) then
        ui.command("move_stack", number, slot)
      end
    end
  end
end

---@param self SlotPanel
---@return boolean outside the pointer is off the panel
local function act(self)
  local target, clicked = self.target, ui.pressed("menu_grab")
  local x, y = self.x - PADDING, self.y - TITLE - PADDING
  local outside = pointing
    and not parts.pointer_in(x, y, self.w + 2 * PADDING, self.h + TITLE + 2 * PADDING)

  -- A click that ends where it began leaves the stack on the pointer, for a second click.
  if carried and carried.dragged and not ui.held("menu_grab") then
    carried.dragged, clicked = false, not target or target.number ~= carried.from
  end
  if carried and (ui.pressed("menu_drop") or outside and clicked) then
    put_down(carried.count)
  elseif target then
    use_slot(self.player, target.number, clicked or target.activated)
  elseif carried and outside and ui.pressed("menu_half") then
    put_down(1)
  end
  return outside
end

---Acts on what the player did, and draws the stack on the pointer, or a tooltip.
function Panel:finish()
  local outside, target, tip = act(self), self.target, self.tip
  local x, y = pointer_x // 1, pointer_y // 1
  if target and not pointing then
    x, y = target.x + SLOT - 4, target.y + 6
  end
  local item = target and stack_at(self.player, target.number)
  if carried then
    parts.item(x - 8, y - 8, carried.item, carried.count)
    if outside then
      widgets.label(x + 14, y - 8, tr("Drop"))
    end
  elseif item then
    parts.tooltip(x, y + (pointing and 0 or 10), parts.describe(item))
  elseif tip then
    parts.tooltip(tip.x, tip.y, tip.lines, tip.leftward)
  end
end

return panel
