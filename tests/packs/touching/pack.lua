return { name = "touching", version = "1.0", api = 1, depends = {} }
