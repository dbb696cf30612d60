return { terrain = "flat" }
