assemblage "courtier" {
  doc = "It falls from the king's shell when he is hit.",
  extends = "enemy",
  solid = false, -- or he would stand on it
  sprite = { color = "#f0b0e0" },
}
