-- The fields that the dangers and the atmosphere of the depths add to other kinds.

patch.kind "tile" {
  fields = {
    hangs = { type = "boolean", doc = "It hangs from the cell above, and goes when that is dug." },
    bursts_to = { type = "tile", doc = "What a touch turns it into, in a cloud of spores." },
    refills_to = { type = "tile", doc = "What it turns into after about two minutes." },
    falls_as = { type = "assemblage", doc = "A loose one becomes this when a player is below." },
    erupts = { type = "assemblage", doc = "Spawned in its cell every 6 seconds, unless covered." },
    motes = { type = "particles", doc = "Emitted from it now and then." },
  },
}

patch.kind "liquid" {
  fields = {
    effects = {
      type = "number",
      per = "effect",
      min = 0,
      doc = "The seconds of each effect that touching it gives.",
    },
    cures = { type = "effect", doc = "The effect that touching it ends." },
    fiery = { type = "boolean", doc = "It burns dropped items, unless they are `fireproof`." },
    ambience = { type = "music", doc = "Heard while the player's head is under it." },
    motes = { type = "particles", doc = "Emitted within it now and then." },
    surface_motes = { type = "particles", doc = "Emitted from its surface now and then." },
    falling_sound = { type = "sound", doc = "Played each second at the nearest fall of it." },
    falling_motes = { type = "particles", doc = "Emitted along a fall of it." },
    landing_motes = { type = "particles", doc = "Emitted at the foot of a fall of it." },
  },
}

patch.kind "biome" {
  fields = {
    motes = { type = "particles", doc = "Emitted in its air now and then." },
    darkness = { type = "color", default = "#040308", doc = "The light where no lamp reaches." },
    wall_tint = { type = "color", default = "#9492b0", doc = "A tint for the back layer." },
    shore = { type = "boolean", doc = "It has the backdrop and ambience of the water beside it." },
    warning = {
      type = "string",
      translated = true,
      doc = "Shown under its `title` when the player arrives.",
    },
  },
}

patch.kind "effect" {
  fields = { fiery = { type = "boolean", doc = "Hazards do not give it to the `fireproof`." } },
}

patch.kind "item" {
  fields = {
    inflicts = {
      type = "number",
      per = "effect",
      min = 0,
      doc = "The seconds of each effect that a blow with it gives.",
    },
  },
}
