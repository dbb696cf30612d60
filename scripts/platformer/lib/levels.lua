-- The worlds of all the loaded packs.

local levels = {}

---@param name string such as "caves:deep_end"
---@return string title such as "Deep end"
local function title_from(name)
  return (name:match("[^:/]*$"):gsub("[_-]", " "):gsub("^%l", string.upper))
end

---The game's own first, and each pack's in the order of their file names.
---@return { name: string, title: string }[]
function levels.all()
  local own, others = {}, {}
  for name, plan in pairs(defs.world) do
    local level = plan.root and plan.root.level
    local title = level and level.title ~= "" and level.title or title_from(name)
    table.insert(name:find("^platformer:") and own or others, { name = name, title = title })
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

return levels
