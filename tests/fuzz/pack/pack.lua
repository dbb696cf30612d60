return { name = "fuzz", version = "1.0", api = 1 }
