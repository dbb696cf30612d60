tile "rock" { solid = true, hardness = 5 }
tile "moss" {}

component "sample" {
  doc = "A field of each type.",
  fields = {
    bare = 1,
    ratio = { type = "number", default = 0.5, min = 0, max = 1 },
    count = { type = "integer", default = 2 },
    flag = false,
    label = "plain",
    mood = { type = "enum", values = { "calm", "angry" } },
    tint = { type = "color", default = "#102030" },
    friend = { type = "entity" },
    data = { type = "table" },
    weapon = { type = "attack", default = "bite" },
  },
}

assemblage "dot" {}
assemblage "sample" { sample = {} }
assemblage "pebble" { size = { w = 0.5, h = 0.5 } }
assemblage "crate" { size = {}, velocity = {}, gravity = {}, body = {} }
assemblage "patrol" { extends = "crate", facing = {}, walker = { speed = 7.5 } }
assemblage "hero" { extends = "crate", facing = {}, controller = { speed = 7.5, jump = 12 } }

assemblage "cannon" {
  size = { w = 2 },
  facing = {},
  spawner = { assemblage = "pebble", period = 0.5, speed = 15 },
}
