return { name = "three_days", version = "1.0", api = 1, depends = { "survival" } }
