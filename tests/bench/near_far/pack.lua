return { name = "near_far", version = "1.0", api = 1, depends = { "survival", "ecology" } }
