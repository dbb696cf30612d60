-- Which badges the status line shows.

local badges = {}

---Returns the badges to show, from left to right.
---@param player Entity
---@return { name: string, image?: string, text: string }[]
function badges.of(player)
  local shown = {}
  for name, badge in pairs(defs.badge) do
    local held = badge.component and (player[badge.component] or world.root[badge.component])
    if held then
      local text = badge.field ~= "" and tostring(held[badge.field]) or ""
      shown[#shown + 1] = { name = name, image = badge.image, text = text }
    end
  end
  table.sort(shown, function(a, b)
    return defs.badge[a.name].order < defs.badge[b.name].order
  end)
  return shown
end

return badges
