return { format = 2, game = "hamlet", map = "..........", entities = { { "hero" } } }
