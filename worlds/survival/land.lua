return { format = 1, game = "survival", terrain = "land", seed = 3 }
