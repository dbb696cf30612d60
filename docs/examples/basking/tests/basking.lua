scenario "at noon, only an animal that loves the sun basks" {
  legend = { ["="] = { tile = "bedrock" } },
  root = { ecology = {} },
  map = ".\n.\n.\n" .. ("="):rep(300),
  run = function(t)
    t:command("set_hour 12")
    t:step(2)
    local lover = world.spawn("animal", 50, 1, { organism = { genes = { sun_love = 1 } } })
    local other = world.spawn("animal", 250, 1, { organism = { genes = { sun_love = 0 } } })
    t:wait(10)
    t:equal(lover.errand.behavior, "bask")
    t:ok(lover.organism.memory.warmed > 0)
    t:equal(other.organism.memory.warmed, 0)
  end,
}
