-- Which goals there are, and which of them have been met in this land.

local goals = {}

---@return string[] names in order
function goals.all()
  local names = {}
  for name in pairs(defs.goal) do
    names[#names + 1] = name
  end
  table.sort(names, function(a, b)
    local first, second = defs.goal[a].order, defs.goal[b].order
    return first < second or first == second and a < b
  end)
  return names
end

---@param name string
---@return integer? day of the game on which it was met
function goals.day_met(name)
  return world.root.goals and world.root.goals.met[name]
end

---@return integer met
---@return integer all
function goals.count()
  local met, all = 0, 0
  for name in pairs(defs.goal) do
    met, all = met + (goals.day_met(name) and 1 or 0), all + 1
  end
  return met, all
end

---@return table? goal the first that is due, and has not been met
function goals.next()
  for _, name in ipairs(goals.all()) do
    local goal = defs.goal[name]
    if not goals.day_met(name) and (not goal.due or goal.due()) then
      return goal
    end
  end
end

---@class GoalStage
---@field title string
---@field goals string[] in order
---@field met integer how many of them

---The stages, in the order of their first goals. A goal with no `stage` is in that of the goal
---before it.
---@return GoalStage[]
function goals.stages()
  local stages, by_title, title = {}, {}, nil
  local all = goals.all()
  for _, name in ipairs(all) do
    title = title or defs.goal[name].stage ~= "" and defs.goal[name].stage or nil
  end
  for _, name in ipairs(all) do
    local own = defs.goal[name].stage
    title = own ~= "" and own or title or tr.mark("Goals")
    if not by_title[title] then
      by_title[title] = { title = title, goals = {}, met = 0 }
      stages[#stages + 1] = by_title[title]
    end
    local stage = by_title[title]
    stage.goals[#stage.goals + 1] = name
    stage.met = stage.met + (goals.day_met(name) and 1 or 0)
  end
  return stages
end

return goals
