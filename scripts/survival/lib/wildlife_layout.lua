-- Where the pieces of fish, birds and crawlers are in their images. The generators in
-- assets/source/art/survival draw by the same grids. All of one creature's cells share an origin.

local part_sheet = require "part_sheet"

local layout = {}

local add = part_sheet.new("survival:fish_parts.png", 680)

---A fish's grids have a row for each of its `builds` in each of its `lengths`, in pixels.
layout.fish = { lengths = { 8, 11, 15, 20 }, builds = 3, frames = 4 }
layout.fish.fins = add(34, 24, 20, 12, 12, 12) -- each frame of three lengths
layout.fish.body = add(34, 24, 20, 12, 1, 12)
layout.fish.marks = add(34, 24, 20, 12, 4, 12) -- bars, spots, a stripe, and the belly
layout.fish.face = add(34, 24, 20, 12, 2, 12) -- plain, and with teeth

add = part_sheet.new("survival:bird_parts.png", 512)

---A bird's grids have a column for each of its `poses`, and then one for each frame of flight.
layout.bird = { poses = { "perch", "sing", "peck", "sleep" }, frames = 4 }
layout.bird.tail = add(32, 24, 18, 4, 8, 3) -- by plumage, with the crest
layout.bird.body = add(32, 24, 18, 4, 8, 2) -- slim, and downy
layout.bird.breast = add(32, 24, 18, 4, 8, 2)
layout.bird.face = add(32, 24, 18, 4, 8, 3) -- by the beak's thickness, with the legs
layout.bird.wing = add(32, 24, 18, 4, 8, 2) -- short, and long

add = part_sheet.new("survival:crawler_parts.png", 672)

---A crawler's grids have a row for each of its `lengths`, in pixels.
layout.crawler = { lengths = { 12, 17, 23 }, frames = 4 }
layout.crawler.legs = add(56, 26, 20, 1, 4, 3)
layout.crawler.body = add(56, 26, 20, 1, 2, 3) -- smooth, and spined
layout.crawler.glow = add(56, 26, 20, 1, 3, 3)
layout.crawler.eyes = add(56, 26, 20, 1, 3, 3)
layout.crawler.feelers = add(56, 26, 20, 1, 8, 3) -- two frames of four lengths
layout.crawler.jaws = add(56, 26, 20, 1, 4, 3) -- shut and open: small, and fanged

return layout
