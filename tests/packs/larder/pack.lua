return { name = "larder", api = 1, depends = { "survival" } }
