return { name = "journey", version = "1.0", api = 1, depends = { "survival" } }
