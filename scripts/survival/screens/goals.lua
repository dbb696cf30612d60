-- The list of goals: the stages on the left, and the goals of one stage on the right.

local goals = require "goals"
local guide = require "guide_parts"
local parts = require "hud"
local widgets = require "core:widgets"

local W, H, PADDING, ROW, ROWS, LETTERS = 448, 242, 10, 18, 10, 55
local STAGE_W, GOAL_W, colors = 208, 232, widgets.colors
local LIT, UNLIT = "#455d8e", "#1a142870"

action "goals" { doc = "Opens and closes the list of goals.", keys = { "j" } }

---The stage that is open and the goal that is described, by their places; and the widget that had
---the focus.
---@type integer, integer, string?
local open, chosen, focus = 1, 1, nil

---What the goal that is described gave as its `where`. The search is slow, so it is made once.
---@type { goal: string?, text: string? }
local way = {}

---@param label string
---@param x number
---@param y number
---@param w number
---@return boolean picked it was activated, or the focus has just moved to it
local function row_widget(label, x, y, w)
  local activated, focused = ui.widget(label, x, y, w, ROW)
  local arrived = focused and focus ~= nil and focus ~= label
  focus = focused and label or focus
  return activated or arrived
end

---@param stage GoalStage
---@return integer place of the next goal if it is there, or else of the first that is not met
local function first_to_do(stage)
  local place, wanted = nil, goals.next()
  for i, name in ipairs(stage.goals) do
    place = (defs.goal[name] == wanted or not place and not goals.day_met(name)) and i or place
  end
  return place or 1
end

---@param stage GoalStage
---@param x number
---@param y number
---@param lit boolean
local function draw_stage(stage, x, y, lit)
  local done = stage.met == #stage.goals
  parts.plate(x, y, STAGE_W, ROW - 1, lit and LIT or UNLIT)
  draw.rect(x + 1, y + ROW - 2, (STAGE_W - 2) * stage.met // #stage.goals, 1, parts.GOOD)
  local color = done and parts.GOOD or lit and colors.accent or colors.text
  draw.text(x + 5, y, guide.fit(tr(stage.title), STAGE_W - 44), color)
  if done then
    draw.image(x + STAGE_W - 14, y + 4, "core:check.png")
  else
    guide.right(x + STAGE_W - 4, y, ("%d/%d"):format(stage.met, #stage.goals), colors.faint)
  end
end

---@param name string
---@param x number
---@param y number
---@param lit boolean
---@param is_next boolean
local function draw_goal(name, x, y, lit, is_next)
  local goal, met = defs.goal[name], goals.day_met(name)
  parts.plate(x, y, GOAL_W, ROW - 1, lit and LIT or UNLIT)
  if goal.icon then
    draw.image(x + 2, y, goal.icon, { w = 16, h = 16 })
  elseif goal.item then
    parts.item(x + 2, y, goal.item)
  end
  local color = met and parts.GOOD or is_next and colors.accent or colors.text
  draw.text(x + 21, y, guide.fit(tr(goal.title), 184), color)
  if met then
    draw.image(x + GOAL_W - 14, y + 4, "core:check.png")
  elseif is_next then
    draw.image(x + GOAL_W - 17, y, "star.png")
  end
end

---Draws a stepper over a list that mods have made too long for one page.
---@param thing string
---@param x number
---@param y number
---@param place integer
---@param count integer
---@return integer place
local function paged(thing, x, y, place, count)
  local page, pages = (place - 1) // ROWS, math.ceil(count / ROWS)
  local text = guide.place_in(page + 1, pages)
  local step = pages > 1 and guide.stepper(thing, x, y, 104, text) or 0
  return step ~= 0 and (page + step) % pages * ROWS + 1 or place
end

---@param stages GoalStage[]
---@param x number
---@param y number
local function draw_lists(stages, x, y)
  local was, wanted, first = open, goals.next(), (open - 1) // ROWS * ROWS
  for i = first + 1, math.min(first + ROWS, #stages) do
    local top = y + 22 + (i - first - 1) * ROW
    open = row_widget("Stage " .. stages[i].title, x, top, STAGE_W) and i or open
    draw_stage(stages[i], x, top, i == open)
  end
  open = paged("stages", x + STAGE_W - 104, y, open, #stages)
  chosen = open ~= was and first_to_do(stages[open]) or chosen
  local names, left = stages[open].goals, x + W - GOAL_W
  first = (chosen - 1) // ROWS * ROWS
  for i = first + 1, math.min(first + ROWS, #names) do
    local top = y + 22 + (i - first - 1) * ROW
    chosen = row_widget("Goal " .. names[i], left, top, GOAL_W) and i or chosen
    draw_goal(names[i], left, top, i == chosen, defs.goal[names[i]] == wanted)
  end
  chosen = paged("goals", left, y, chosen, #names)
end

---@param name string of a goal
---@param x number
---@param y number
local function draw_way(name, x, y)
  local where, player = defs.goal[name].where, parts.player()
  if way.goal ~= name then
    way = { goal = name, text = where and player and where(player) or nil }
  end
  if way.text then
    parts.item(x + 2, y, "seekers_compass")
    draw.text(x + 21, y, guide.fit(tr(way.text), GOAL_W - 23), colors.accent)
  end
end

---Opens the stage of the next goal.
---@param stages GoalStage[]
local function start(stages)
  open, chosen, focus, way = 1, 1, nil, {}
  local wanted = goals.next()
  for i, stage in ipairs(stages) do
    for place, name in ipairs(stage.goals) do
      if defs.goal[name] == wanted then
        open, chosen = i, place
      end
    end
  end
end

screen "goals" {
  action = "goals",
  pauses = true,
  hides_hud = true,
  draw = function()
    local stages, screen_w, screen_h = goals.stages(), draw.size()
    if ui.just_opened() or not (stages[open] and stages[open].goals[chosen]) then
      start(stages)
    end
    local x, y = (screen_w - W) // 2, (screen_h - H) // 2
    widgets.shade()
    widgets.panel(x - PADDING, y - PADDING, W + 2 * PADDING, H + 2 * PADDING)
    draw.text(x, y + 1, tr("Goals"), colors.accent)
    local met, all = goals.count()
    guide.right(x + W, y + 1, tr("{met} of {all} met", { met = met, all = all }), colors.faint)
    if stages[open] then
      draw_lists(stages, x, y)
      local name = stages[open].goals[chosen]
      if #stages[open].goals < ROWS then
        draw_way(name, x + W - GOAL_W, y + 22 + (ROWS - 1) * ROW)
      end
      local day, doc = goals.day_met(name), defs.goal[name].doc or ""
      local text = parts.with_keys(doc, world.owner("goal", name))
        .. (day and " " .. tr("Met on day {day}.", { day = day }) or "")
      draw.text(x, y + H - 33, table.concat(parts.wrap(text, LETTERS), "\n"), colors.text)
    end
  end,
}
