-- A flying species, in Lua alone. Fur keeps a moth alive, and what it spends on glitter is wasted.

genome "moth" {
  budget = { genes = { "fur", "glitter", "speed" } },
  traits = { span = { min = 0.4, max = 0.8 } },
  mutation = { budget = 20, real = 0.1 },
}

species "moth" {
  genome = "moth",
  moves = "fly",
  assemblage = "moth",
  per_chunk = { min = 0.5, max = 4, founders = 3 },
  ageing = { base = "1", chill = "(100 - fur) / 25" },
  laws = { lifespan = "12", maturity = "1", breeding = "0.8", width = "span", height = "0.4" },
}

assemblage "moth" {
  organism = { species = "moth" },
  sprite = { image = "survival:heart.png", layer = 6 },
}
