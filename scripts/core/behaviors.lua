-- What a species has unless it says otherwise: what being tame means, and a list of behaviours.
-- Senses are written as `self.NAME` here, since any species may have a gene of the same name.

local HEALTHY = "self.adult and self.health_share >= 1 - laws.courage"

-- Of the things to attack or to eat, the nearest wins.
local NEAREST = "3 + 1 / (1 + target.distance)"

behavior "retaliate" {
  doc = "Fights back, and may come to hate the attacker's race.",
  target = "attacker",
  score = "10",
  act = "bite",
  set = { ["relation.enemy"] = "self.random < drift.grudge" },
}

behavior "hunt" {
  target = "prey",
  when = "self.hungry",
  score = NEAREST,
  act = "bite",
  commitment = 0,
}

behavior "fight" {
  target = "enemy",
  when = "self.hungry or " .. HEALTHY,
  score = NEAREST,
  act = "bite",
  commitment = 0,
}

behavior "attack_quarry" {
  target = "quarry",
  when = "self.hostile and not self.tame and " .. HEALTHY,
  score = NEAREST,
  act = "bite",
  commitment = 0,
}

behavior "eat" {
  target = "food",
  when = "self.hungry",
  score = NEAREST,
  act = "eat",
  commitment = 0,
}

behavior "follow_leader" {
  doc = "Follows any distance, and makes its home wherever it is left.",
  target = "leader",
  score = "2",
  act = "follow",
  moves_home = true,
}

behavior "seek_mate" { target = "mate", when = "self.eager", score = "1.5", act = "follow" }

behavior "stroll" {
  target = "place",
  when = "self.random < 0.5",
  score = "1",
  act = "go_to",
  pace = 0.45,
  seconds = 60,
}

behavior "rest" { score = "0.5", act = "rest", seconds = 4 }

species "base" {
  doc = "Every species that extends no other starts from this one.",
  enabled = false,
  laws = {
    band = "select(self.tame, 1, 0)",
    confined = "select(self.tame, 1, 0)",
    birth_range = "select(self.tame, 0, 8)", -- so that no child is born outside the pen
  },
  behaviors = {
    "retaliate",
    "hunt",
    "fight",
    "attack_quarry",
    "eat",
    "follow_leader",
    "seek_mate",
    "stroll",
    "rest",
  },
}
