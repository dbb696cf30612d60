return { name = "rubble", version = "1", api = 1 }
