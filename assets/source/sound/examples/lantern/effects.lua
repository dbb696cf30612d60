-- Lantern's short sounds. `make.lua` sets how loud each one is.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local instruments = require "sound.instruments"
local jingles = require "sound.jingles"
local strokes = require "sound.strokes"
local synth = require "sound.synth"
local voice = require "sound.survival.voice"

local add = buffer.add
local slide, knock, puff, chime = strokes.slide, strokes.knock, strokes.puff, strokes.chime

-- The lock turns, the bars rattle up, and they stop with a thud.
local gate = knock(820, 0.012)
for link = 0, 5 do
  add(gate, knock(300 + 28 * link, 0.014), 0.11 + 0.055 * link, 0.5)
end
add(gate, filter.bandpass(synth.noise(0.4, 0.1, 0.4, 5), 3, 240, 620), 0.08, 3)
add(gate, slide(90, 10, 0.18), 0.45, 1.2)

local cry = voice {
  seconds = 0.9,
  contour = { 310, 620, 560, 590, 240 },
  harmonics = 8,
  tremor = 23,
  formants = { 900, 2100 },
}

return {
  swing = filter.lowpass(filter.bandpass(synth.noise(0.17, 0.05, 0.08, 1), 2, 700, 3200), 5000),
  hit = add(add(slide(150, 16, 0.12), knock(620, 0.012), 0, 0.7), puff(0.08, 4000, 900, 2), 0, 1),
  hurt = add(add(slide(392, 7, 0.1), slide(220, 9, 0.2), 0.07, 1), puff(0.1, 1800, 400, 3), 0, 1),
  puff = add(puff(0.32, 3200, 350, 4), slide(480, -14, 0.1), 0, 0.25),
  pickup = add(add(chime("G5", 0.12), chime("B5", 0.14), 0.05, 1), chime("D6", 0.3), 0.1, 1),
  gate = gate,
  alert = add(slide(622, -5, 0.06), slide(932, -7, 0.13), 0.06, 1),
  shot = add(slide(330, 15, 0.2), slide(467, 15, 0.16), 0.015, 0.5),
  blip = slide(494, -2, 0.04),
  cry = add(cry, slide(70, 9, 0.8), 0.05, 0.25),
  -- It opens as the village's tune does.
  victory = jingles.play(2, 0.11, {
    { instruments.reed, 0, "D5:1 G5:2 A5:1 B5:2 A5:1 B5:1 D6:9" },
    { instruments.bell, -11, "r:8 G5:1 B5:1 D6:1 G6:6" },
    { instruments.guitar, -8, "B3+D4+G4:4 C4+E4+G4:2 D4+F#4+A4:2 D4+G4+B4:9" },
    { instruments.bass, -3, "G2:4 C3:2 D3:2 G2:9" },
  }),
}
