-- The player's best time for each level, which lasts between runs. For HUDs and screens.

local best_times = {}

---@param name? string of a world
---@return number? seconds nil until it has been won
function best_times.best(name)
  return name and tonumber(ui.remember(name))
end

---@param name? string
---@param seconds number
function best_times.note(name, seconds)
  if name and seconds < (best_times.best(name) or math.huge) then
    ui.remember(name, seconds)
  end
end

---The level for Continue: the one after the furthest level won, or else the first that was skipped.
---@param course Level[]
---@return Level? level nil if none has been won, or all have
function best_times.next_in(course)
  local skipped, ahead
  for i, level in ipairs(course) do
    if best_times.best(level.name) then
      ahead = course[i + 1] or skipped
    else
      skipped = skipped or level
    end
  end
  return ahead
end

---@param seconds number
---@return string time such as "1:07.5"
function best_times.clock(seconds)
  local tenths = seconds * 10 // 1
  return ("%.0f:%04.1f"):format(tenths // 600, tenths % 600 / 10)
end

return best_times
