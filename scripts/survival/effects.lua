-- Wildmark's common sounds and particle effects.

for name in ("dig break place step jump splash collapse thud hurt pick_up"):gmatch("%S+") do
  sound(name) { file = name .. ".wav", pitch_spread = 0.1, volume = name == "step" and 0.4 or 1 }
end

for name in ("chop climb craft die eat fell hit swing wear"):gmatch("%S+") do
  sound(name) { file = name .. ".wav", pitch_spread = 0.1, volume = name == "climb" and 0.5 or 1 }
end

sound "shuffle" { file = "place.wav", volume = 0.35, pitch_spread = 0.15 }

animation "chip" { image = "chip.png", frames = 4, loop = false }

particles "chips" {
  animation = "chip",
  colors = { "#a08870", "#80706a" },
  count = 4,
  speed = 5,
  spread = 2.5,
  radius = 0.4,
  gravity = 30,
  lifetime = 0.4,
}

particles "rubble" { extends = "chips", count = 12, speed = 6, lifetime = 0.55 }
particles "spray" { extends = "rubble", colors = { "#d8f0ff", "#76bfee" }, speed = 9, spread = 1.4 }
particles "sparks" { extends = "chips", colors = { "#ffffff", "#ffd9a0", "#f05249" }, count = 6 }
