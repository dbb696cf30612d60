item "cobalt_bar" { doc = "For a pick that beats iron.", icon = "cobalt_bar.png" }

recipe "cobalt_bar" { needs = { cobalt = 2, coal = 2 }, makes = { cobalt_bar = 1 }, near = "fire" }
