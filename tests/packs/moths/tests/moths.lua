scenario "moths evolve fur at the cost of glitter" {
  terrain = "land",
  seed = 1,
  run = function(t)
    local founders = life.census("moth", 0)
    t:command("set_day 80")
    t:step(2)
    local now = life.census("moth", 0)
    t:ok(now.births > 5 * founders.population and now.population >= founders.population)
    t:ok(
      now.genes.fur > founders.genes.fur + 20 and now.genes.glitter < founders.genes.glitter - 10
    )
  end,
}

scenario "near the player they fly about, aslant and clear of the ground" {
  terrain = "land",
  seed = 1,
  run = function(t)
    local moving, aloft, aslant, seen = 0, 0, 0, 0
    for _ = 1, 60 do
      t:wait(0.5)
      for _, e in ipairs(world.find("moth")) do
        seen = seen + 1
        moving = moving + (e.velocity.x ~= 0 and 1 or 0)
        aslant = aslant + (e.velocity.x ~= 0 and e.velocity.y ~= 0 and 1 or 0)
        aloft = aloft + (world.tile(e.position.x, e.position.y - 0.5) and 0 or 1)
      end
    end
    t:ok(seen > 100, "there are some")
    t:ok(moving > seen / 2 and aslant > seen / 10, ("%d, %d of %d"):format(moving, aslant, seen))
    t:ok(aloft > seen * 0.6, ("%d of %d"):format(aloft, seen))
  end,
}
