-- The worlds that have a `level` on their root, from any pack.

local levels = {}

---The game's own first, and each pack's in the order of their file names.
---@return { name: string, title: string }[]
function levels.all()
  local own, others = {}, {}
  for name, plan in pairs(defs.world) do
    local level = plan.root and plan.root.level
    if level then
      local title = level.title ~= "" and level.title or name
      table.insert(name:find("^platformer:") and own or others, { name = name, title = title })
    end
  end
  return table.move(others, 1, #others, #own + 1, own)
end

---The first level of the pack that a world belongs to.
---@param name? string
---@return string?
function levels.first_beside(name)
  local pack = name and name:match("^[^:]*")
  for _, level in ipairs(levels.all()) do
    if level.name:match("^[^:]*") == pack then
      return level.name
    end
  end
end

return levels
