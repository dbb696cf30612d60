-- Writes and reads the component `log`.

local log = {}

---@class LogEntry
---@field phase "enter"|"stay"|"exit"
---@field other any an entity, a cell or an edge
---@field contact table

---A collision callback that adds an entry.
---@param phase string
function log.noting(phase)
  return function(who, other, contact)
    local entries = {}
    for i, entry in ipairs(who.log.entries) do
      entries[i] = entry
    end
    entries[#entries + 1] = { phase = phase, other = other, contact = contact }
    who.log.entries = entries
  end
end

---Gives one key of each entry so far.
---@param key "phase"|"other"|"contact"
---@param phase? string of the entries wanted; all of them if left out
---@return any[]
function log.list(e, key, phase)
  local list = {}
  for _, entry in ipairs(e.log.entries) do
    if not phase or entry.phase == phase then
      list[#list + 1] = entry[key]
    end
  end
  return list
end

---@return string[]
function log.phases(e)
  return log.list(e, "phase")
end

---What it has begun to touch, in order.
---@return any[]
function log.met(e)
  return log.list(e, "other", "enter")
end

return log
