-- What a tame animal does when it is ridden, left behind, or told to stay.

behavior "bear_rider" {
  title = "Carrying you",
  doc = "The rider steers, so the animal does nothing of its own.",
  when = "ridden > 0",
  score = "100",
  act = "rest",
  moves_home = true,
}

behavior "keep_up" {
  title = "Catching up",
  doc = "An animal that falls behind runs to its leader. Even in flight it goes only so far.",
  extends = "follow_leader",
  score = "select(distance > 18 or current and distance > 4, 40, select(distance > 8, 9, 0))",
  commitment = 0,
  pace = 2.6,
}

behavior "stay" {
  title = "Staying",
  doc = "An animal that was told to stay leaves the spot only to eat or to escape.",
  target = "home",
  when = "staying == 1",
  score = "select(distance > 4 or current, 2.7, 0)",
  commitment = 0,
  act = "go_to",
  within = 1.5,
  pace = 0.6,
}

for _, name in ipairs({ "animal", "prowler" }) do
  patch.species(name) {
    -- `ridden` fades, in case the animal loses its entity under its rider.
    memory = { ridden = { rate = "-4" }, staying = {} },
    behaviors = append { "bear_rider", "keep_up", "stay" },
  }
end
