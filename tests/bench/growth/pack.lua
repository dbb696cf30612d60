return { name = "growth", version = "1.0", api = 1 }
