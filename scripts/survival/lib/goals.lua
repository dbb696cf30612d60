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

---@return table? goal the first that has not been met
function goals.next()
  for _, name in ipairs(goals.all()) do
    if not goals.day_met(name) then
      return defs.goal[name]
    end
  end
end

return goals
