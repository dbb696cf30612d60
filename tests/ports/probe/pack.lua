return { name = "probe", doc = "Prints its input, for the tests of a game's page.", api = 1 }
