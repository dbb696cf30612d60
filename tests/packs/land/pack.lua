return { name = "land", version = "1.0", api = 1, doc = "Tests of terrain, liquids and loot." }
