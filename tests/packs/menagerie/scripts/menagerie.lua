-- Species as unlike the game's own as they can be, for the field guide to show.

local FEW = { max = 6 }

local TRAITS = { a_gene_with_a_very_long_name = { min = -50000, max = 50000 } }
for i = 1, 30 do
  TRAITS[("spot_%02d"):format(i)] = { min = 2, max = 2 + i, integer = i % 2 == 0 }
end

genome "spotted" { traits = TRAITS, derived = { debt = "-spot_01" } }
genome "plain" { budget = { min = 1, max = 3, genes = { "speed", "jump" } } }

animation "flutter" { image = "survival:player_walk.png", frames = 8 }

assemblage "moth" { organism = { species = "moth" }, sprite = { animation = "flutter" } }
species "moth" {
  per_chunk = FEW,
  genome = "spotted",
  moves = "fly",
  races = 32,
  assemblage = "moth",
}

assemblage "stilt" { organism = { species = "stilt" }, figure = {} }
species "stilt" {
  per_chunk = FEW,
  genome = "plain",
  moves = "walk",
  assemblage = "stilt",
  on_change = function(e)
    e.figure.parts = { { w = 4, h = 10 * e.organism.genes.jump // 1, color = "#f5a330" } }
  end,
}

species "lichen" { per_chunk = FEW, genome = "plain" }
