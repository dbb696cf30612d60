return { name = "animations", doc = "The timing and the events of sprites." }
