return { doc = "A game that uses the talkers, chasers, joining players and menus of core." }
