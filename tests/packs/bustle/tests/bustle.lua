scenario "the yard is busy enough to be a test of anything" {
  run = function(t)
    t:wait(10)
    t:ok(world.count("critter") > 30)
    t:ok(world.root.diary.bumps > 100)
    t:ok(#world.root.diary.notes.order > 200)
  end,
}
