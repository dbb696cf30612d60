return { name = "editor", version = "1.0", api = 1, exports = {}, doc = "The world editor." }
