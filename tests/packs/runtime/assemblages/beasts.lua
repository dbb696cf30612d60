component "vitals" { fields = { health = 10, armour = 0, doomed = true, obsolete = 1 } }
component "pockets" { fields = { items = { type = "table" } } }
component "boss_vitals" { extends = "vitals", fields = { health = 500, phase = 1 } }

assemblage "beast" {
  doc = "Any animal.",
  category = "animals",
  size = { w = 2, h = 3 },
  vitals = { health = 20 },
  walker = { speed = 4 },
  pockets = { items = { bones = 2, teeth = 30, tricks = { "sit", "beg" } } },
}

assemblage "wolf" {
  extends = "beast",
  renamed_from = "hound",
  size = { h = 1 },
  pockets = { items = { teeth = false, fleas = 9, tricks = { "howl" } } },
}

assemblage "cub" { extends = "wolf", vitals = { armour = 1 } }
assemblage "spirit" { extends = "beast", vitals = false }
assemblage "revenant" { extends = "spirit", vitals = { mana = 1 } }

assemblage "dodo" { extends = "beast" }
assemblage "dodo_chick" { extends = "dodo" }
assemblage "pigeon" { extends = "dodo", enabled = true }

attack "bite" {
  damage = 3,
  tags = { "close", "sharp" },
  describe = function(target)
    return "bites " .. target
  end,
}

attack "maul" { extends = "bite", loud = false, tags = append { "slow" }, follows = "bite" }

attack "lick" {
  extends = "maul",
  tags = { "soft" },
  follows = false,
  describe = function()
    return "licks"
  end,
}

attack "nibble" { renamed_from = { "nip", "peck" }, damage = 0.25 }
