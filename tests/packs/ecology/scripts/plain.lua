-- Wildmark's animal, but with the behaviours that a species has if it lists none.

species "plain" {
  extends = "animal",
  assemblage = "plain",
  per_chunk = { min = 0, founders = 0 },
  ageing = { crowding = "0" },
  behaviors = {
    "retaliate",
    "hunt",
    "fight",
    "attack_quarry",
    "eat",
    "follow_leader",
    "seek_mate",
    "stroll",
    "rest",
  },
}

assemblage "plain" { extends = "animal", organism = { species = "plain" } }
