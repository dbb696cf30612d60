return { name = "timing", version = "1.0", api = 1 }
