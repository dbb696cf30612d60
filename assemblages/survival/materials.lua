item "stick" { doc = "For handles, torches and ladders.", icon = "stick.png" }
item "copper_bar" { doc = "For buckets, lanterns and buckles.", icon = "copper_bar.png" }
item "iron_bar" { doc = "For picks, swords and armour.", icon = "iron_bar.png" }
item "gold_bar" { doc = "For paintings, and the diamond pick.", icon = "gold_bar.png" }
item "ember_bar" { doc = "For the ember sword, pick and armour.", icon = "ember_bar.png" }
