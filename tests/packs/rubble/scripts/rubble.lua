-- Its joints are so strong that a slab falls whole or not at all.
game "rubble" { on_collapse = function() end }
tile "steel" { solid = true, weight = 1, tension = 100000 }
