-- Rules that compete for one pair, or change it, and add their names to the runner's trail.

component "runner" { fields = { trail = "", claims = "", destroys = "" } }
component "post" {}
component "shiny" {}

---@param name string
local function mark(name)
  return function(a, b)
    local e, other = a.runner and a or b, a.runner and b or a
    e.runner.trail = e.runner.trail .. name .. " "
    if e.runner.destroys == name then
      world.destroy(other)
    end
    return e.runner.claims == name
  end
end

collision "second" { who = "runner", touches = "post", on_enter = mark("second") }
collision "last" { who = "runner", touches = "post", after = "reverse", on_enter = mark("last") }
collision "reverse" { who = "post", touches = "runner", on_enter = mark("reverse") }
collision "first" { who = "runner", touches = "post", before = "second", on_enter = mark("first") }

collision "both" {
  who = { "runner", "enemy" },
  touches = { "target", "shiny" },
  on_enter = mark("both"),
  on_stay = mark("still"),
}
