for name in ("swing hit hurt puff pickup gate alert shot blip cry victory"):gmatch("%S+") do
  sound(name)({ file = name .. ".wav" })
end

for _, name in ipairs({ "village", "barrow", "boss" }) do
  music(name)({ file = name .. ".ogg", volume = 0.7 })
end

rumble "hurt" { low = 0.8, seconds = 0.25 }

animation "puff" { image = "puff.png", frames = 6, loop = false }
animation "alert" { image = "alert.png" }
animation "leaf" { image = "leaf.png" }

particles "puff" { animation = "puff", count = 1, speed = 0, lifetime = 0.4 }
particles "alert" { animation = "alert", count = 1, speed = 0, lifetime = 0.6, gravity = -3 }
particles "leaves" { animation = "leaf", count = 10, speed = 5, drag = 4, gravity = 4 }
particles "sparks" { colors = { "#ffd84f", "#f5a330" }, count = 40, speed = 9, drag = 3 }
