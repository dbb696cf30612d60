return { format = 1, game = "probe", legend = {}, map = "...." }
