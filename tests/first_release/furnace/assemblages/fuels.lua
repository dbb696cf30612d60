patch.item "coal" { burns = 32 }
patch.item "log" { burns = 12 }
patch.item "planks" { burns = 3 }
patch.item "branch" { burns = 3 }
patch.item "stick" { burns = 1 }
