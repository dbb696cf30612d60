-- What has just come into the inventory is listed for a moment, at the lower left.

local parts = require "hud"
local widgets = require "core:widgets"

local SECONDS, MOST, LINE = 3, 4, 18

---@type { item: string, count: integer, time: number }[]
local lines = {}

---What the player had when this was last drawn.
---@type { counts: table<string, integer>, tick: integer, player: Entity }?
local before

---@param player Entity
---@return table<string, integer>
local function counts_of(player)
  local counts = {}
  for _, slot in pairs(player.inventory.slots) do
    if slot.item then
      counts[slot.item] = (counts[slot.item] or 0) + (slot.count or 1)
    end
  end
  return counts
end

---@param item string
---@param count integer
local function note(item, count)
  for _, line in ipairs(lines) do
    if line.item == item then
      line.count, line.time = line.count + count, ui.time()
      return
    end
  end
  lines[#lines + 1] = { item = item, count = count, time = ui.time() }
end

---Compares the inventory with the last frame's. A jump in time, as on loading a save, shows no
---gains.
---@param player Entity
local function look(player)
  local counts, tick = counts_of(player), world.tick()
  if before and before.player == player and tick > before.tick and tick < before.tick + 30 then
    for item, count in pairs(counts) do
      if count > (before.counts[item] or 0) then
        note(item, count - (before.counts[item] or 0))
      end
    end
  end
  before = { counts = counts, tick = tick, player = player }
end

hud "gains" {
  draw = function()
    local player, _, h = parts.player(), draw.size()
    for i = #lines, 1, -1 do
      if ui.time() > lines[i].time + SECONDS or i <= #lines - MOST then
        table.remove(lines, i)
      end
    end
    if not player then
      return
    end
    look(player)
    for i, line in ipairs(lines) do
      local y = h - 32 - (#lines - i + 1) * LINE
      parts.item(6, y, line.item)
      widgets.label(26, y, ("+%d %s"):format(line.count, parts.name("item", line.item)))
    end
  end,
}
