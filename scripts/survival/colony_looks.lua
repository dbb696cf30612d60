-- How delvers, nests and dens look, and the particles and sounds of what animals do.

-- Each is a number of frames, and frames a second.
for name, timing in pairs({
  delver_idle = { 6, 3 },
  delver_walk = { 4, 12 },
  delver_carry = { 4, 10 },
  delver_dig = { 4, 12 },
  delver_build = { 4, 6 },
  delver_nurse = { 4, 4 },
  delver_bite = { 4, 12 },
  delver_larva = { 4, 3 },
  delver_queen = { 4, 2 },
  delver_queen_walk = { 4, 7 },
  delver_winged = { 4, 12 },
}) do
  animation(name) { image = name .. ".png", frames = timing[1], fps = timing[2] }
end

for name in ("hoard_1 hoard_2 hoard_3 hoard_4 bedding"):gmatch("%S+") do
  animation(name) { image = name .. ".png" }
end

for name in ("snore alarm_call anger"):gmatch("%S+") do
  animation(name) { image = name .. ".png", frames = 4, loop = false }
end

particles "snore" {
  animation = "snore",
  count = 1,
  speed = 0.9,
  direction = 1.3,
  spread = 0.4,
  lifetime = 1.8,
}

particles "alarm_call" {
  animation = "alarm_call",
  count = 1,
  speed = 4,
  spread = 0,
  drag = 6,
  lifetime = 1,
}

particles "anger" { extends = "alarm_call", animation = "anger", spread = 0.8 }

particles "spoil" {
  extends = "chips",
  colors = { "#c28e58", "#9c6848", "#ab5843" },
  spread = 1.6,
  radius = 0.2,
  lifetime = 0.5,
}

particles "lapping" {
  extends = "chips",
  colors = { "#d8f0ff", "#76bfee" },
  count = 3,
  speed = 3.5,
  spread = 1.6,
  radius = 0.1,
  lifetime = 0.3,
}

for name in ("call_alarm call_court growl"):gmatch("%S+") do
  sound(name) { file = name .. ".wav", pitch_spread = 0.12 }
end

for name in ("scrabble lap chitter"):gmatch("%S+") do
  sound(name) { file = name .. ".wav", pitch_spread = 0.15, range = 14 }
end
