local archery = require "archery"

item "bow" {
  doc = "Hold the button to draw it, and let go to shoot. It needs arrows.",
  icon = "bow.png",
  stack = 1,
  on_release = archery.shoot,
}

sound "twang" { file = "twang.wav", pitch_spread = 0.08 }

recipe "bow" { needs = { stick = 4, leaves = 3 }, makes = { bow = 1 } }
