setting "throw_range" {
  label = "Range of a boomerang",
  doc = "How many tiles a throw at full strength goes before it turns.",
  default = 14,
  min = 6,
  max = 30,
  step = 2,
}
