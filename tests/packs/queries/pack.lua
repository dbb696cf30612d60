return { name = "queries", version = "1.0", api = 1 }
