-- The editor's "Make a structure of it" writes a definition like this one.
structure "old_gate" {
  start = "old_gate",
  spacing = 600,
  when = "relief < 4",
  biomes = { "woodland", "plains", "forest" },
  clears = true,
  foundation = "dirt",
}

-- The chest in worlds/old_gate.lua names this table.
loot "tolls" {
  rolls = 2,
  items = { gold_bar = { always = true, count = 2, most = 4 }, lantern = { weight = 1 } },
  tables = { supplies = { weight = 3 } },
}
