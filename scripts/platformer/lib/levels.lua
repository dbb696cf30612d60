-- Lists the levels of all the loaded packs, and follows their `next` links.

local levels = {}

---@alias Level { name: string, title: string, next?: string }

---@param name string such as "caves:deep_end", whose title is "Deep end" unless it gives one
---@return Level
local function describe(name)
  local root = defs.world[name].root
  local level = root and root.level or {}
  local title = level.title ~= "" and level.title
    or name:match("[^:/]*$"):gsub("[_-]", " "):gsub("^%l", string.upper)
  return { name = name, title = title, next = level.next }
end

---Returns every level: the game's own first, and each pack's in the order of their file names.
---@return Level[]
function levels.all()
  local own, others = {}, {}
  for name in pairs(defs.world) do
    table.insert(name:find("^platformer:") and own or others, describe(name))
  end
  return table.move(others, 1, #others, #own + 1, own)
end

---The first level of the pack that a world belongs to.
---@param name? string
---@return string?
function levels.first_beside(name)
  local pack = name and name:match("^[^:]*")
  for _, level in ipairs(levels.all()) do
    local root = defs.world[level.name].root
    if level.name:match("^[^:]*") == pack and root and root.level then
      return level.name
    end
  end
end

---Returns a level and all the levels that follow it.
---@param name? string
---@return Level[]
function levels.course_from(name)
  local course, seen = {}, {}
  while name and defs.world[name] and not seen[name] do
    course[#course + 1], seen[name] = describe(name), true
    name = course[#course].next
  end
  return course
end

---Like `course_from`, but starting at the first level of the pack that a world belongs to.
---@param name? string
---@return Level[]
function levels.course_beside(name)
  return levels.course_from(levels.first_beside(name))
end

return levels
