-- How often each species washes up on an island that has none of it.

-- A lone animal often dies before it breeds, so another comes soon.
patch.species "animal" { castaways = 0.8 }

-- One prowler would eat an island bare, and a delver cannot live without its colony.
patch.species "prowler" { castaways = 0 }
patch.species "delver" { castaways = 0 }
