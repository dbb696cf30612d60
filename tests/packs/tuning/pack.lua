return { name = "tuning", doc = "A game with a setting of each type.", api = 1 }
