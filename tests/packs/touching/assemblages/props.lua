tile "rock" { solid = true }
tile "ledge" { one_way = true }
tile "grass" {}

component "target" { doc = "What the rules watch for." }
component "enemy" { doc = "What a fence stops." }

assemblage "ghost" { size = {}, velocity = {}, log = {} }
assemblage "box" { extends = "ghost", body = {} }
assemblage "crate" { extends = "box", solid = {}, target = {} }
assemblage "faller" { extends = "box", gravity = {} }
assemblage "falling_crate" { extends = "crate", gravity = {} }

assemblage "zone" { size = {}, target = {} }
assemblage "wall" { extends = "zone", solid = {} }
assemblage "shelf" { extends = "wall", solid = { one_way = true } }
assemblage "fence" { extends = "wall", solid = { stops = "enemy" } }
assemblage "platform" { extends = "wall", velocity = {} }
