-- The three realms, each of which has a great beast.

---@alias Realm "land"|"sea"|"deep"

---A beast's `health`, `harm` and `speed` are for middling genes. They are set against the gear of
---its stage: the sword and armour; the crystal sword and the diving helm; and ember gear.
return {
  ORDER = { "land", "sea", "deep" },
  land = {
    species = "animal",
    offering = "wild_offering",
    heart = "land_heart",
    trophy = "beast_mantle",
    structure = "standing_stones",
    color = "#b9e26a",
    health = 2800,
    harm = 29,
    speed = 5,
  },
  sea = {
    species = "fish",
    offering = "tide_offering",
    heart = "sea_heart",
    trophy = "tide_pearl",
    structure = "sunken_temple",
    color = "#76bfee",
    health = 3200,
    harm = 22,
    speed = 5.5,
  },
  deep = {
    species = "crawler",
    offering = "ember_offering",
    heart = "deep_heart",
    trophy = "deep_fang",
    structure = "heart_shrine",
    color = "#f5a330",
    health = 5600,
    harm = 51,
    speed = 5.5,
  },
}
