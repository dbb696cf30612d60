for _, name in ipairs({ "tap", "paddle", "clang", "blast", "burn" }) do
  sound(name)({ file = name .. ".wav" })
end

for _, name in ipairs({ "gift", "cleared", "cooled" }) do
  sound(name)({ file = name .. ".wav", pitch_spread = 0 })
end

sound "crack" { extends = "tap", pitch = 1.6 }

-- A streak of bricks climbs the scale of the tune.
for step, semitones in ipairs({ 0, 3, 5, 7, 10, 12, 15, 17 }) do
  local pitch = 2 ^ (semitones / 12)
  sound("shatter_" .. step)({ file = "shatter.wav", pitch = pitch, pitch_spread = 0 })
end

music "tune" { file = "tune.ogg", volume = 0.6 }
