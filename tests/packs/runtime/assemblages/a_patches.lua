-- This file runs before those that define what it names.

patch.assemblage "beast" { vitals = { armour = 3 } }
patch.assemblage "cub" { walker = false }
patch.assemblage "dodo" { enabled = false }
patch.component "vitals" { fields = { mana = 7, doomed = false, obsolete = false } }

patch.attack "bite" {
  tags = append { "wet", "quick" },
  describe = wrap(function(old, target)
    return old(target) .. " hard"
  end),
}

patch.attack "bite" {
  tags = remove { "close" },
  describe = wrap(function(old, target)
    return "(" .. old(target:upper()) .. ")"
  end),
}

patch.action "jump" { keys = append { "z" } }
patch.action "left" { keys = remove { "a" } }

assemblage "early_heir" { extends = "wolf" }

-- By names that they had before.
attack "pounce" { follows = "nip" }
attack "old_heir" { extends = "nip" }
patch.attack "nip" { reach = 0.5 }
