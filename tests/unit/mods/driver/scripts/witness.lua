component "witness" {
  doc = "The luck that play gave its charm, kept where no change of mods can touch it.",
  fields = { luck = { type = "integer" } },
}

assemblage "cairn" { size = {} }

patch.game(packs.survival and "survival" or "platformer") {
  root = { witness = {} },
  keep = append { "witness" },
}
