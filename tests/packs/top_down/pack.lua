return { name = "top_down", version = "1.0", api = 1 }
