return { name = "annex", version = "1.0", api = 1, depends = { "platformer" } }
