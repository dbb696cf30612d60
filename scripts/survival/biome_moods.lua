-- How the deep layers and the waters are named, and how they sound and look.

patch.biome "caverns" { title = "Caverns", motes = "dust", darkness = "#0c0b16" }

patch.biome "glow_caves" {
  title = "Glow Caves",
  warning = "Beware of the puffballs",
  ambience = "glow_caves",
  motes = "spores",
  darkness = "#08181e",
  wall_tint = "#7888b0",
}

patch.biome "crystal_caves" {
  title = "Crystal Caves",
  warning = "Cold: wear winter clothes",
  ambience = "crystal_caves",
  motes = "frost",
  darkness = "#100c24",
  wall_tint = "#7068a8",
}

patch.biome "magma_depths" {
  title = "Magma Depths",
  warning = "Hot: wear summer clothes",
  ambience = "magma_depths",
  motes = "embers",
  darkness = "#280c0c",
  wall_tint = "#b06860",
}

patch.biome "sea" { title = "Sea", ambience = "shore" }
patch.biome "lake" { title = "Lake" }
patch.biome "beach" { title = "Beach", shore = true }
patch.biome "lakeshore" { title = "Lakeshore", shore = true }
patch.biome "river" { title = "River", ambience = "river" }
