kind "attack" {
  fields = {
    damage = 1,
    loud = true,
    tags = { type = "table" },
    follows = { type = "attack" },
    describe = { type = "function" },
  },
}

patch.kind "attack" { fields = { reach = 2 } }
patch.kind "tile" { fields = { hardness = { type = "integer", default = 1 } } }
