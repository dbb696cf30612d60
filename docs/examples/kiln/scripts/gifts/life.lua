gift "life" {
  image = "gift_life.png",
  label = "A life!",
  on_catch = function()
    world.root.tally.lives = world.root.tally.lives + 1
  end,
}
