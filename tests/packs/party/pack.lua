return { doc = "A game for three players, seen from above." }
