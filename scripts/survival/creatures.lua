-- The fields that give a species its own figure and pages in the guide, and the poses of the
-- creatures that are no livestock.

local health = require "health"

local TICKS_BETWEEN_POSES, TICKS_BETWEEN_BREATHS = 4, 30

---A fish on land loses this share of its health at each breath, and flops at this speed.
local SUFFOCATION, FLOP = 0.1, 6

patch.kind "species" {
  translated = { "name" },
  fields = {
    portrait = {
      type = "function",
      doc = "`fun(genes: table, race: integer, growth: number, hostile: boolean): table[]` "
        .. "The parts of its figure, for the field guide.",
    },
    race_looks = { type = "table", doc = "For each race, a list of its name and its colour." },
    notes = {
      type = "function",
      doc = "`fun(one: table): table[]` The rows of an organism's page Uses in the field guide.",
    },
    skeleton = {
      type = "function",
      doc = "`fun(genes: table, bones: table)` Draws its fossil. With none, it leaves no fossils.",
    },
  },
}

component "creature" { doc = "A small wild animal that makes none of the larger animals' calls." }
component "winged" { doc = "The figure has the pose `fly` whenever the entity moves." }
component "gills" { doc = "Out of a liquid, the organism flops about and suffocates." }

processor "wing_poses" {
  after = "physics",
  run = function()
    local due = world.tick() % TICKS_BETWEEN_POSES == 0
    for _, e in ipairs(due and world.query("winged", "errand", "velocity", "figure") or {}) do
      local errand, moving = e.errand, e.velocity.x ~= 0 or e.velocity.y ~= 0
      local pose = errand.behavior and errand.arrived and defs.behavior[errand.behavior].pose or ""
      e.figure.pose = moving and "fly" or pose ~= "" and pose or e.figure.pose
    end
  end,
}

processor "suffocate" {
  after = "life",
  run = function()
    local due = world.tick() % TICKS_BETWEEN_BREATHS == 7
    for _, e in ipairs(due and world.query("gills", "organism", "health", "errand") or {}) do
      if e.body.on_ground and not world.liquid(e.position.x + e.size.w / 2, e.position.y + 0.1) then
        health.drain(e, SUFFOCATION * e.health.most, tr.mark("Stranded"))
        e.errand.stunned = 0.3
        e.velocity = { x = (math.random() - 0.5) * FLOP, y = FLOP }
      end
    end
  end,
}

particles "fish_bubbles" {
  colors = { "#c8ebf4", "#9cd7f2" },
  count = 5,
  speed = 1,
  radius = 0.3,
  gravity = -3,
  lifetime = 0.7,
}

particles "down" {
  animation = "loose_leaf",
  colors = { "#fffaf0", "#d4d5e8" },
  count = 7,
  speed = 2.5,
  drag = 3,
  gravity = 3,
  lifetime = 1.1,
}
