return { name = "phrasebook", doc = "Texts in several languages." }
