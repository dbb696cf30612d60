-- The entities that structures are made with: chests, pots, traps and landmarks.

assemblage "treasure_chest" {
  extends = "chest",
  doc = "A chest that starts with what `treasure.loot` gives.",
  category = "ruin fittings",
  treasure = { loot = "supplies" },
}

for index, name in ipairs({ "clay_pot", "painted_urn", "jade_jar" }) do
  assemblage(name) {
    doc = "It breaks at a blow, and gives what `treasure.loot` put in it.",
    category = "ruin fittings",
    size = {},
    sprite = { image = ("pot_%d.png"):format(index), layer = -8 },
    harvestable = { hardness = 0.1 },
    brittle = {},
    treasure = { loot = "pot" },
  }
end

assemblage "landmark" {
  doc = "Unseen. The player discovers its structure by coming near it.",
  category = "ruin fittings",
  landmark = {},
}

assemblage "beacon" {
  doc = "Unseen. It gives the light of a lighthouse.",
  category = "ruin fittings",
  lamp = { color = "#fff3d0", radius = 24 },
}

assemblage "forge_fire" {
  doc = "Unseen. It warms, cooks and smelts, as a fireplace does.",
  category = "ruin fittings",
  size = {},
  fire = { warmth = 50, radius = 16 },
}

animation "air_clam" { image = "air_clam.png", frames = 4, fps = 3 }

assemblage "air_clam" {
  doc = "Its bubbles give a diver air.",
  category = "ruin fittings",
  size = {},
  sprite = { animation = "air_clam", layer = -8 },
  lamp = { color = "#c8ebf4", radius = 5 },
  air_source = {},
}

assemblage "dart_trap" {
  doc = "A stone face that shoots at a player who is level with it.",
  category = "ruin fittings",
  size = {},
  sprite = { image = "dart_trap.png", layer = -8 },
  harvestable = { hardness = 4, drops = { arrow = 6 } },
  dart_trap = {},
}

assemblage "trap_dart" {
  size = { w = 0.5, h = 0.2 },
  velocity = {},
  body = {},
  facing = {},
  sprite = { image = "trap_dart.png", layer = 15 },
  lamp = { color = "#f05249", radius = 2 },
  lifetime = { seconds = 2 },
  dart = {},
}

for name, image in pairs({ letter = "lectern.png", carving = "carving.png" }) do
  assemblage(name) {
    doc = "The player can read its `inscription`.",
    category = "writings",
    size = {},
    sprite = { image = image, layer = -8 },
    lamp = { color = name == "letter" and "#ffeed0" or "#9cd7f2", radius = 4 },
    receiver = { verb = "read" },
    inscription = {},
  }
end
