assemblage "doorway" {
  doc = "Where a piece of a structure joins another. Put it on the edge of the map.",
  category = "structures",
  doorway = {},
}
