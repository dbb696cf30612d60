-- The quick version, with short days. tests/bench/near_far is the full one.

scenario "near and far agree on populations and causes of death" {
  terrain = "land",
  seed = 5,
  run = function(t)
    require("near_far").compare(t, { days = 2, day_length = 480 })
  end,
}

scenario "a new world's animals have settled, and are still there two minutes later" {
  terrain = "land",
  seed = 1,
  run = function(t)
    t:step(2)
    local at_first = life.census("animal", 0).population
    t:wait(120)
    t:ok(at_first >= 20)
    t:near(life.census("animal", 0).population, at_first, at_first / 10)
  end,
}
