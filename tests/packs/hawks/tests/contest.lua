-- The payoffs are the same for birds with entities. tests/cli/evolve.lua checks what evolves.

for _, pair in ipairs({ { 1, 0, { 4, 0 } }, { 0, 1, { 0, 4 } }, { 0, 0, { 2, 2 } } }) do
  scenario(("a bird with hawk = %d contests with one with %d"):format(pair[1], pair[2])) {
    legend = { ["#"] = { tile = "turf" } },
    map = "..........\n..........\n##########",
    run = function(t)
      local birds = {}
      for i = 1, 2 do
        local organism = { species = "bird", energy = 100, genes = { hawk = pair[i] } }
        organism.memory = { ready = i == 1 and 1 or 0 }
        birds[i] = world.spawn("bird", 3 + i / 2, 1, { organism = organism })
      end
      t:wait(0.5)
      t:equal(birds[1].organism.memory.ready, 0)
      for i, bird in ipairs(birds) do
        t:near(bird.organism.energy, 100 + pair[3][i], 0.05)
      end
    end,
  }
end
