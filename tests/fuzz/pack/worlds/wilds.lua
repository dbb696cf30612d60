return {
  format = 1,
  terrain = "hills",
  seed = 7,
  root = { ecology = {} },
  entities = {
    { "rover", x = 0, y = 8 },
    { x = 4, y = 8, organism = { species = "grazer", tame = true } },
    { x = 6, y = 6, organism = { species = "shrub" } },
  },
}
