-- A sample of each format, which every later Loam must open. Never change or remake a sample.
-- A new one is made by: loam play tests/formats --headless --exec prepare --ticks 30 --save FILE
-- or, for an endless one, the same of worlds/endless-1.lua with --exec roam --ticks 95;
-- or, for a recording, --record FILE. Do so in a copy of this folder, as they hold its path.
return { name = "formats", version = "1.0", api = 1 }
