-- Lights a silhouette in whites and greys, for the game to tint.

---Colours other than "#" are left as they are.
---@param shape Canvas
---@return Canvas
return function(shape)
  return shape:shaded(function(x, y, colour)
    if colour ~= "#" then
      return nil
    elseif not shape:get(x, y + 1) and shape:get(x, y - 1) then
      return "R"
    end
    return (not shape:get(x, y + 2) or not shape:get(x + 1, y)) and shape:get(x, y - 1) and "S"
      or "W"
  end)
end
