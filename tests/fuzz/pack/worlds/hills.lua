return { format = 1, terrain = "hills", seed = 7, entities = { { "rover", x = 0, y = 8 } } }
