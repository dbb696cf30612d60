-- Creatures of any size and jump, which only ever go for `quarry`.

tile "slab" { solid = true, color = "#808890" }
tile "shelf" { solid = true, one_way = true, color = "#b08850" }

genome "critter" {
  traits = {
    wide = { min = 0.3, max = 3 },
    tall = { min = 0.3, max = 3 },
    spring = { min = 0, max = 6 },
    pace = { min = 1, max = 12 },
  },
}

for name, moves in pairs({ walker = "walk", flier = "fly", swimmer = "swim" }) do
  species(name) {
    genome = "critter",
    moves = moves,
    assemblage = name,
    per_chunk = { min = 0, max = 0 },
    laws = {
      width = "wide",
      height = "tall",
      jump = "spring",
      speed = "pace",
      maturity = "0",
      home_range = "40",
    },
    on_bite = function(_, victim)
      victim.dummy.bites = victim.dummy.bites + 1
    end,
  }
  assemblage(name) { organism = { species = name, hostile = true }, sprite = {} }
end

component "dummy" { fields = { bites = 0 } }
assemblage "dummy" { dummy = {}, quarry = {}, size = { w = 0.6, h = 0.6 }, sprite = {} }
assemblage "lookout" { anchor = {} }
