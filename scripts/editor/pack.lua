return { name = "editor", version = "1.0", api = 1, doc = "The world editor." }
