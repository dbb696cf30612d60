assemblage "mote" { velocity = {}, sprite = { image = "core:knob.png" } }
