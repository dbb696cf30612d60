-- Writes the sounds of the example packs. Run `lua5.4 assets/source/sound/examples/make.lua` from
-- the repository's root; it needs `sox` and `oggenc`.

package.path = "assets/source/?.lua"

local buffer = require "sound.buffer"
local instruments = require "sound.instruments"
local jingles = require "sound.jingles"
local lantern = require "sound.examples.lantern.effects"
local mixer = require "sound.mixer"
local output = require "sound.output"
local strokes = require "sound.strokes"
local voice = require "sound.survival.voice"

local add = buffer.add
local slide, knock, puff, chime = strokes.slide, strokes.knock, strokes.puff, strokes.chime

local roar = voice {
  seconds = 0.7,
  contour = { 70, 115, 105, 60 },
  harmonics = 16,
  tremor = 27,
  formants = { 520, 950 },
}
local buzz = voice {
  seconds = 1.1,
  contour = { 190, 225, 205, 235, 180 },
  harmonics = 12,
  tremor = 9,
  formants = { 700, 1600 },
}
local whirr = {}
for turn = 0, 4 do
  add(whirr, puff(0.1, 2200 - 250 * turn, 700, turn + 1), turn * 0.09, 1 - turn * 0.18)
end
local cleared = jingles.play(1.4, 0.1, {
  { instruments.marimba, 0, "A4:1 C5:1 E5:1 G5:2 E5:1 A5:6" },
  { instruments.guitar, -7, "C4+E4:3 D4+G4:3 C#4+E4+A4:6" },
})
local cooled = jingles.play(1.8, 0.16, {
  { instruments.marimba, 0, "E5:1 D5:1 C5:1 B4:2 A4:5" },
  { instruments.bass, -3, "F2:3 E2:2 A2:5" },
})

-- Each has its loudness in decibels.
local EFFECTS = {
  ["stomp/assets/coin"] = { -22, add(chime("B5", 0.08), chime("E6", 0.3), 0.06, 1) },
  ["double_jump/assets/flap"] = { -22, add(slide(880, -12, 0.16), puff(0.2, 3000, 700, 1), 0, 3) },
  ["boss/assets/roar"] = { -19, roar },
  ["beehive/assets/buzz"] = { -33, buzz },
  ["boomerang/assets/whirr"] = { -25, whirr },
  ["mimic/assets/gulp"] = { -24, add(knock(260, 0.015), slide(150, 12, 0.18), 0.05, 1) },
  ["kiln/assets/tap"] = { -27, knock(420, 0.014) },
  ["kiln/assets/paddle"] = { -22, add(slide(220, -7, 0.12), knock(330, 0.012), 0, 0.6) },
  ["kiln/assets/clang"] = { -26, knock(1150, 0.04) },
  ["kiln/assets/shatter"] = { -21, add(chime("A4", 0.3), puff(0.1, 4000, 900, 2), 0, 0.8) },
  ["kiln/assets/blast"] = { -18, add(slide(60, 22, 0.3), puff(0.5, 2200, 180, 3), 0, 2.6) },
  ["kiln/assets/gift"] = { -20, add(slide(659, -12, 0.12), chime("A5", 0.35), 0.09, 0.9) },
  ["kiln/assets/burn"] = { -20, add(slide(110, 17, 0.45), puff(0.6, 5000, 900, 4), 0, 2) },
  ["kiln/assets/cleared"] = { -17, cleared },
  ["kiln/assets/cooled"] = { -17, cooled },
  ["lantern/assets/swing"] = { -25, lantern.swing },
  ["lantern/assets/hit"] = { -20, lantern.hit },
  ["lantern/assets/hurt"] = { -19, lantern.hurt },
  ["lantern/assets/puff"] = { -23, lantern.puff },
  ["lantern/assets/pickup"] = { -21, lantern.pickup },
  ["lantern/assets/gate"] = { -20, lantern.gate },
  ["lantern/assets/alert"] = { -24, lantern.alert },
  ["lantern/assets/shot"] = { -25, lantern.shot },
  ["lantern/assets/blip"] = { -31, lantern.blip },
  ["lantern/assets/cry"] = { -18, lantern.cry },
  ["lantern/assets/victory"] = { -17, lantern.victory },
}

for name, effect in pairs(EFFECTS) do
  output.effect(("docs/examples/%s.wav"):format(name), effect[2], effect[1])
end
output.ogg("docs/examples/kiln/assets/tune.ogg", mixer.render((require "sound.examples.kiln")))
for _, name in ipairs { "village", "barrow", "boss" } do
  local left, right = mixer.render((require("sound.examples.lantern." .. name)))
  output.ogg(("docs/examples/lantern/assets/%s.ogg"):format(name), left, right, 1)
end
