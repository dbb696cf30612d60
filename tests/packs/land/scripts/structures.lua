tile "brick" { solid = true }
tile "footing" { solid = true }
tile "plug" { solid = true }
tile "moss" { solid = true }
tile "gem" { solid = true }
tile "vine" {}

component "coffer" {
  fields = { twin = { type = "entity" }, is_second = false, appeared = 0 },
  on_add = function(e)
    e.coffer.appeared = e.coffer.appeared + 1
  end,
}
assemblage "coffer" { size = {}, facing = {}, coffer = {} }

-- Every terrain gets every biome and structure, but only this one is high enough for these.
terrain "downs" {
  height = 200,
  rock = "rock",
  surface = "170 + 12 * noise('downs', x / 40)",
  hollow = "y > 80 and noise('caves', x / 15, y / 9) > 0.7",
  lakes = { { "water", level = "140", depth = "40" } },
}

biome "east" { when = "x > 0 and surface > 100", ground = "moss" }

biome "grotto" {
  underground = true,
  when = "y > 100 and y < 130",
  rock = "moss",
  hanging_plants = { { "vine", when = "true", length = "2" } },
}

ore "gem" { tile = "gem", biomes = "grotto", when = "x % 10 == 0" }
ore "east_gem" { tile = "gem", biomes = "east", when = "y == 50" }

structure "hut" {
  start = "hut",
  spacing = 60,
  when = "surface > 100 and relief < 4",
  foundation = "footing",
  clears = true,
  mirrors = true,
}

structure "maze" {
  start = "crossing",
  pieces = { "hall", "hall", "crossing" },
  last = "vault",
  most_pieces = 14,
  spacing = 170,
  y = "surface - 12 - 50 * random",
  when = "surface > 100",
  priority = 1,
  plug = "plug",
  mirrors = true,
  buried = true,
}
