component "tally" { fields = { runs = { type = "integer" } } }

local function count(e)
  e.tally = { runs = (e.tally and e.tally.runs or 0) + 1 }
end

migration "count" {
  run = function()
    count(world.root)
    for _, e in ipairs(world.query("position")) do
      if e ~= world.root then
        count(e)
      end
    end
  end,
}
