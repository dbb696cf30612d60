local calendar = require "calendar"
local widgets = require "core:widgets"

local MARGIN, SLOT, HOTBAR, BAR = 8, 24, 10, 72
local HINT_TICKS = 12 * 60

---@param y number
---@param icon string
---@param share number
---@param color string
local function bar(y, icon, share, color)
  draw.rect(MARGIN + 14, y + 4, BAR + 4, 8, widgets.colors.ink)
  draw.rect(MARGIN + 16, y + 6, math.ceil(BAR * share), 4, color)
  draw.image(MARGIN, y, icon)
end

---@param player Entity
local function draw_hotbar(player)
  local w, h = draw.size()
  local left, top, chosen = (w - HOTBAR * SLOT) // 2, h - SLOT - 4, player.inventory.chosen
  for i = 1, HOTBAR do
    local slot, x = player.inventory.slots[i] or {}, left + (i - 1) * SLOT
    local item = defs.item[slot.item or ""]
    draw.image(x, top, i == chosen and "slot_chosen.png" or "slot.png")
    if item and item.icon then
      draw.image(x + 3, top + 3, item.icon, { frames = draw.image_size(item.icon) // 16 })
    elseif item and item.places then
      draw.tile(x + 4, top + 4, item.places, 14)
    end
    if item and i == chosen then
      local name = slot.item:gsub("_", " ") .. (item.stack > 1 and " ×" .. slot.count or "")
      widgets.label(w // 2, top - 18, name, { align = "center" })
    end
  end
end

---@param worker Component.worker
local function draw_cursor(worker)
  local x, y = draw.to_screen(worker.x, worker.y + 1)
  local scale = (draw.to_screen(worker.x + 1, 0) - x) / 16
  if worker.progress > 0 then
    draw.image(
      x,
      y,
      "cracks.png",
      { frames = 5, frame = math.min(worker.progress * 5 // 1 + 1, 5), scale = scale }
    )
  end
  draw.image(x, y, "cursor.png", { scale = scale, color = "#ffffffb0" })
end

hud "status" {
  draw = function()
    local player = world.query("controller", "health", "inventory", "position")[1]
    if not player then
      return
    end
    local w, date, health = draw.size(), calendar.now(), player.health
    if player.worker and player.worker.in_reach then
      draw_cursor(player.worker)
    end
    bar(MARGIN, "heart.png", health.value / health.most, "#f05249")
    if player.breath and player.breath.left < player.breath.most then
      bar(MARGIN + 16, "bubble.png", player.breath.left / player.breath.most, "#76bfee")
    end
    if health.since < 3 then
      widgets.label(MARGIN, MARGIN + 34, health.cause, { color = "#ff8669" })
    end
    local clock = ("%d %s %02d:%02d"):format(
      date.day,
      calendar.MONTHS[date.month],
      date.hour // 1,
      date.hour % 1 * 60 // 1
    )
    local temperature, humidity = world.climate(player.position.x, player.position.y)
    local climate = ("%d°  %d%%"):format(math.floor(temperature + 0.5), math.floor(humidity + 0.5))
    widgets.label(w - MARGIN, MARGIN - 2, clock .. "\n" .. climate, { align = "right" })
    draw_hotbar(player)
    if world.tick() < HINT_TICKS and math.abs(player.position.x) < 40 then
      local hint = "A and D walk, Space jumps, digits choose.\n"
        .. "Click to dig or build; right-click for the wall."
      widgets.label(w // 2, 48, hint, { align = "center" })
    end
  end,
}
