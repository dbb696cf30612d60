-- An animal that basks ages less from the cold, but does not graze meanwhile. So the gene rises
-- in cold country. To see that: loam evolve survival --mod basking --days 300 --census all.csv

patch.genome "animal" { traits = { sun_love = { min = 0, max = 1 } } }

behavior "bask" {
  title = "Basking",
  when = "hour >= 9 and hour < 17 and rain == 0 and not hungry and not in_nest",
  score = "2.4 * sun_love * (1 - warmed)",
  act = "rest",
  seconds = 15,
  gain = { warmed = "0.4" },
  pose = "sleep",
  sign = "glints",
}

patch.species "animal" {
  behaviors = append { "bask" },
  memory = { warmed = { rate = "-0.6" } },
  ageing = { sunshine = "-warmed * clamp((20 - felt) / 8, 0, 1)" },
}
