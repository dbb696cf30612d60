return { name = "lamplight", version = "1.0", api = 1 }
