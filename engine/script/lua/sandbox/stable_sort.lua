-- The packs' table.sort. Lua's own picks its pivots by the clock, so it orders ties differently
-- from run to run. This is a merge sort, which leaves ties as they were.

---@param a any
---@param b any
---@return boolean
local function less_than(a, b)
  return a < b
end

---@param list any[]
---@param less? fun(a: any, b: any): boolean
return function(list, less)
  if type(list) ~= "table" then
    error(("bad argument #1 to 'sort' (table expected, got %s)"):format(type(list)), 2)
  end
  less = less or less_than
  local count, width = #list, 1
  local from, to = table.move(list, 1, count, 1, {}), {}
  while width < count do
    for first = 1, count, 2 * width do
      local middle, stop =
        math.min(first + width, count + 1), math.min(first + 2 * width, count + 1)
      local left, right = first, middle
      for at = first, stop - 1 do
        if right < stop and (left == middle or less(from[right], from[left])) then
          to[at], right = from[right], right + 1
        else
          to[at], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  table.move(from, 1, count, 1, list)
end
