setting "draw_time" {
  label = "Seconds to draw the bow",
  doc = "How long you must hold the button for a shot at full strength.",
  default = 0.8,
  min = 0.2,
  max = 2,
  step = 0.1,
}
