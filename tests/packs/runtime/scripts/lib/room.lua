-- The world that most scenarios here play in: a floor with a wall at each end.

---@param run fun(t: table)
---@return table scenario
return function(run)
  return {
    legend = { ["#"] = { tile = "rock" } },
    map = ("#..........#\n"):rep(6) .. "############",
    run = run,
  }
end
