return { name = "rooms", version = "1.0", api = 1 }
