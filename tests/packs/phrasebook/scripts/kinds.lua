kind "fruit" { translated = { "name", "doc" } }
