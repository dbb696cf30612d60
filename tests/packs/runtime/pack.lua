return { name = "runtime", version = "1.5", api = 1, depends = {} }
