return { name = "core", version = "1.0", api = 1, doc = "Controls and widgets for every game." }
