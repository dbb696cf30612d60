component "course" { fields = { x = 1, y = 2 } }
component "pace" { fields = { x = 1, y = 2 } }

for bit = 0, 4 do
  component("extra" .. bit)({ fields = { value = 0 } })
end

for archetype = 0, 31 do
  local drifter, scripted = { velocity = { x = 1, y = 2 } }, { course = {} }
  local declared = { pace = {} }
  for bit = 0, 4 do
    drifter["extra" .. bit] = archetype >> bit & 1 == 1 and {} or nil
    scripted["extra" .. bit] = drifter["extra" .. bit]
    declared["extra" .. bit] = drifter["extra" .. bit]
  end
  assemblage("drifter" .. archetype)(drifter)
  assemblage("scripted" .. archetype)(scripted)
  assemblage("declared" .. archetype)(declared)
end

assemblage "four" { velocity = {}, size = {}, gravity = {} }

processor "advance" {
  query = { "position", "pace" },
  set = {
    ["position.x"] = "position.x + pace.x * dt",
    ["position.y"] = "position.y + pace.y * dt",
  },
}

processor "steer" {
  query = { "position", "course" },
  each = function(e, dt)
    local position, course = e.position, e.course
    position.x = position.x + course.x * dt
    position.y = position.y + course.y * dt
  end,
}
