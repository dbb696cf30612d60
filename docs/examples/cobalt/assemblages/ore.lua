-- An ore is a tile, the item that digging it gives, and a rule for where it lies.
-- See where with: loam map survival --mod docs/examples/cobalt -o cobalt.png

sound "cobalt_ring" { file = "ring.wav", pitch_spread = 0.08 }

tile "cobalt" {
  extends = "iron",
  image = "cobalt.png",
  hardness = 4.5,
  drops = "cobalt",
  sound = "cobalt_ring",
}

item "cobalt" {
  doc = "Smelt it by a fire, or in a furnace.",
  icon = "cobalt_ore.png",
  places = "cobalt",
  smelts_to = "cobalt_bar",
}

ore "cobalt" {
  tile = "cobalt",
  when = "depth > 35 and noise('cobalt', x / 9, y / 7) > 0.96",
  priority = 3, -- over iron, and under diamond
}
