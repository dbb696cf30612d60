-- The species that never wash up on an island.

-- One prowler would eat an island bare, and a delver cannot live without its colony.
patch.species "prowler" { castaways = 0 }
patch.species "delver" { castaways = 0 }
