return { name = "husbandry", version = "1.0", api = 1, depends = { "survival" } }
