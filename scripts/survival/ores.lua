-- Where each ore lies.

ore "coal" { tile = "coal", when = "noise('coal', x / 11, y / 8) > 0.925" }
ore "copper" { tile = "copper", when = "noise('copper', x / 10, y / 8) > 0.945", priority = 1 }
ore "iron" { tile = "iron", when = "noise('iron', x / 10, y / 8) > 0.955", priority = 2 }

ore "gold" {
  tile = "gold",
  when = "noise('gold', x / 9, y / 8) > 0.977 - 0.07 * mountain_share",
  priority = 3,
}

ore "diamond" {
  tile = "diamond",
  when = "y < 105 and noise('diamond', x / 7, y / 7) > 0.974 + y * 0.00025",
  priority = 4,
}

-- The rest lie in the troughs of noises whose peaks are used above, which costs no more time.
for name, biome in pairs({
  glowstone = "glow_caves",
  crystal = "crystal_caves",
  emberite = "magma_depths",
}) do
  ore(name) { tile = name, biomes = biome, when = "noise('gold', x / 9, y / 8) < 0.04" }
end

ore "fossil" {
  tile = "fossil",
  biomes = { "caverns", "glow_caves" },
  when = "noise('iron', x / 10, y / 8) < 0.008",
}
