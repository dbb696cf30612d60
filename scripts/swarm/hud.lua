-- The count, the keys, and a graph of what the last frames cost.

local arena = require "arena"
local widgets = require "core:widgets"

local colors = widgets.colors
local TICK_COLOR, DRAW_COLOR = "#ffd84f", "#76bfee"
local FRAMES, GRAPH_H, MARGIN, PADDING = 128, 36, 6, 9

---The milliseconds that a frame may take at 60 a second.
local BUDGET = 1000 / 60

---@return string
local function key_hints()
  local keys = {}
  for _, action in ipairs({ "add", "clear", "zoom_out", "zoom_in" }) do
    keys[action] = (ui.keys(action)[1] or ""):gsub("^%l", string.upper)
  end
  return tr("{add} add  {clear} clear  Arrows pan  {zoom_out} {zoom_in} zoom  Esc quit", keys)
end

---In milliseconds, the oldest first.
---@type { tick: number, draw: number }[]
local history = {}

---@param count integer
---@return string
local function with_commas(count)
  return count < 1000 and tostring(count) or ("%d,%03d"):format(count // 1000, count % 1000)
end

---The graph is as many frame budgets high as 90% of the frames need. A line marks one budget.
---@param x number
---@param y number
local function draw_graph(x, y)
  local totals = {}
  for i, frame in ipairs(history) do
    totals[i] = frame.tick + frame.draw
  end
  table.sort(totals)
  local scale = GRAPH_H / (BUDGET * (totals[#totals * 9 // 10 + 1] // BUDGET + 1))
  local bottom = y + GRAPH_H
  draw.rect(x, y, FRAMES, GRAPH_H, colors.ink)
  for i, frame in ipairs(history) do
    local tick = math.min(frame.tick * scale, GRAPH_H)
    local both = math.min(tick + frame.draw * scale, GRAPH_H)
    local left = x + FRAMES - #history + i - 1
    draw.rect(left, bottom - both, 1, both, DRAW_COLOR)
    draw.rect(left, bottom - tick, 1, tick, TICK_COLOR)
  end
  draw.rect(x, bottom - BUDGET * scale, FRAMES, 1, "#f05249")
end

---@param x number
---@param y number
---@param part "tick"|"draw"
---@param color string
local function draw_mean(x, y, part, color)
  local sum, count = 0, math.min(#history, 30)
  for i = #history - count + 1, #history do
    sum = sum + history[i][part]
  end
  draw.text(x, y, ("%s %8.1f ms"):format(part, sum / count), color)
end

hud "swarm" {
  draw = function()
    local tick, drawing = ui.timings()
    history[#history + 1] = { tick = 1000 * tick, draw = 1000 * drawing }
    if #history > FRAMES then
      table.remove(history, 1)
    end

    local count, x, y = world.count("mote"), MARGIN + PADDING, MARGIN + PADDING
    widgets.panel(MARGIN, MARGIN, FRAMES + 2 * PADDING, GRAPH_H + 50 + 2 * PADDING)
    draw.text(x, y - 2, count < arena.MOST and tr("motes") or tr("full"), colors.faint)
    draw.text(x + FRAMES, y - 2, with_commas(count), { color = colors.text, align = "right" })
    draw_graph(x, y + 16)
    draw_mean(x, y + GRAPH_H + 20, "draw", DRAW_COLOR)
    draw_mean(x, y + GRAPH_H + 35, "tick", TICK_COLOR)

    local w, h = draw.size()
    draw.rect(0, h - 20, w, 20, "#1a1428d0")
    draw.text(w // 2, h - 18, key_hints(), { color = colors.faint, align = "center" })
    if ui.pressed("quit") then
      ui.quit()
    end
  end,
}
