return { name = "hawks", version = "1.0", api = 1 }
