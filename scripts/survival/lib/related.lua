-- Finds a definition whose name is built from another's, such as the animation "cloak_walk" for the
-- outfit "cloak". Several mods may define that name.

---@param kind string
---@param name string a short name
---@param pack? string whose definition is preferred
---@return string? name as `defs[kind]` takes it
return function(kind, name, pack)
  local all, full = defs[kind], pack and pack .. ":" .. name
  if full and all[full] then
    return full
  end
  local certain, found = pcall(function()
    return all[name]
  end)
  if certain then
    return found and name or nil
  end
  for other in pairs(all) do
    if other:sub(-#name - 1) == ":" .. name then
      return other
    end
  end
end
