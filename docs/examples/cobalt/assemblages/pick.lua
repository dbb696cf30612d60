item "cobalt_pick" {
  doc = "Digs 9 times as fast as a hand.",
  extends = "iron_pick",
  icon = "cobalt_pick.png",
  digs = 9,
}

recipe "cobalt_pick" { needs = { cobalt_bar = 3, stick = 2 }, makes = { cobalt_pick = 1 } }
