return { name = "ecology", version = "1.0", api = 1, depends = { "survival" } }
