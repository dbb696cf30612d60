-- The list of goals.

local goals = require "goals"
local guide = require "guide_parts"
local parts = require "hud"
local widgets = require "core:widgets"

local W, H, PADDING, ROW, ROWS, LETTERS = 448, 242, 10, 18, 10, 55
local PER_PAGE, colors = 2 * ROWS, widgets.colors

action "goals" { doc = "Opens and closes the list of goals.", keys = { "j" } }

---The goal that is described, by its place in the list; and the row that had the focus.
---@type integer, integer?
local chosen, focus = 1, nil

---@param name string
---@param x number
---@param y number
---@param lit boolean
local function draw_row(name, x, y, lit)
  local goal, met = defs.goal[name], goals.day_met(name)
  local is_next = goal == goals.next()
  parts.plate(x, y, W // 2 - 2, ROW - 1, lit and "#455d8e" or "#1a142870")
  if goal.icon then
    draw.image(x + 2, y, goal.icon, { w = 16, h = 16 })
  elseif goal.item then
    parts.item(x + 2, y, goal.item)
  end
  local color = met and parts.GOOD or is_next and colors.accent or colors.text
  draw.text(x + 21, y, guide.fit(goal.title, 184), color)
  if met then
    draw.image(x + W // 2 - 16, y + 4, "core:check.png")
  elseif is_next then
    draw.image(x + W // 2 - 19, y, "star.png")
  end
end

---@param names string[]
---@param x number
---@param y number
local function draw_page(names, x, y)
  local page, pages, had = (chosen - 1) // PER_PAGE, math.ceil(#names / PER_PAGE), focus
  for i = page * PER_PAGE + 1, math.min((page + 1) * PER_PAGE, #names) do
    local place = (i - 1) % PER_PAGE
    local left, top = x + place // ROWS * (W // 2 + 2), y + 22 + place % ROWS * ROW
    if select(2, ui.widget("Goal " .. names[i], left, top, W // 2 - 2, ROW)) then
      chosen, focus = had and had ~= place and i or chosen, place
    end
    draw_row(names[i], left, top, i == chosen)
  end
  local text = ("%d of %d"):format(page + 1, pages)
  local step = pages > 1 and guide.stepper("goals", x + W // 2 - 52, y, 104, text) or 0
  chosen = step ~= 0 and (page + step) % pages * PER_PAGE + 1 or chosen
end

screen "goals" {
  action = "goals",
  pauses = true,
  hides_hud = true,
  draw = function()
    local names, screen_w, screen_h = goals.all(), draw.size()
    if ui.just_opened() or not names[chosen] then
      chosen, focus = 1, nil
      for i, name in ipairs(names) do
        chosen = defs.goal[name] == goals.next() and i or chosen
      end
    end
    local x, y = (screen_w - W) // 2, (screen_h - H) // 2
    widgets.shade()
    widgets.panel(x - PADDING, y - PADDING, W + 2 * PADDING, H + 2 * PADDING)
    draw.text(x, y + 1, "Goals", colors.accent)
    guide.right(x + W, y + 1, ("%d of %d met"):format(goals.count()), colors.faint)
    draw_page(names, x, y)
    if names[chosen] then
      local day, doc = goals.day_met(names[chosen]), defs.goal[names[chosen]].doc or ""
      local text = parts.with_keys(doc, world.owner("goal", names[chosen]))
        .. (day and (" Met on day %d."):format(day) or "")
      draw.text(x, y + H - 33, table.concat(parts.wrap(text, LETTERS), "\n"), colors.text)
    end
  end,
}
