return { name = "extras", version = "1.0", depends = { "fuzz" } }
