kind "item" { fields = {} }
patch.kind "tile" { fields = { ripens = false } }
