kind "boss_phase" {
  doc = "One thing that a boss does for a while.",
  fields = {
    seconds = { type = "number", default = 1, min = 0.05, doc = "How long it lasts." },
    next = { type = "boss_phase", doc = "What follows." },
    animation = { type = "animation", doc = "How the boss looks." },
    speed = { type = "number", min = 0, unit = "tiles/s", doc = "How fast it walks." },
    exposed = { type = "boolean", doc = "It is harmless, and can be jumped on." },
    on_begin = { type = "function", doc = "`fun(boss: Entity)`" },
    on_end = { type = "function", doc = "`fun(boss: Entity)`" },
  },
}
