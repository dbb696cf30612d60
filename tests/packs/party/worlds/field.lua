return { entities = { { "hero", x = 0, y = 0 }, { "lens" } } }
