local journal = require "journal"

component "journal" { fields = { text = "" } }
component "score" { fields = { points = 0 } }

component "watched" {
  fields = { name = "it", partner = { type = "entity" } },
  on_add = function(e)
    journal.note("+" .. e.watched.name)
  end,
  on_remove = function(e)
    journal.note("-" .. e.watched.name)
    if e.watched.partner then
      world.destroy(e.watched.partner)
    end
  end,
}

-- Its on_add runs before that of `watched`, and replaces that component or destroys the entity.
component "meddler" {
  fields = { renews = false },
  on_add = function(e)
    if e.meddler.renews then
      e.watched = nil
      e.watched = { name = "new" }
    else
      world.destroy(e)
    end
  end,
}

event "ring" {}
event "unheard" {}
event "echo" {}

handler "note_ring" {
  event = "ring",
  run = function(data)
    journal.note(type(data) == "table" and data.word or data)
  end,
}

handler "before_ring" {
  event = "ring",
  before = "note_ring",
  run = function(data)
    if type(data) == "table" and data.victim then
      journal.note("first")
      world.destroy(data.victim)
    end
  end,
}

handler "silenced" {
  event = "ring",
  enabled = false,
  run = function()
    journal.note("silenced")
  end,
}

handler "echo" {
  event = "echo",
  run = function(left)
    journal.note(world.tick())
    if left > 1 then
      world.after(0, "echo", left - 1)
    end
  end,
}

command "note" {
  run = function(...)
    for _, word in ipairs { ... } do
      journal.note(type(word) .. ":" .. tostring(word))
    end
  end,
}

action "wave" { keys = "q" }

component "heirloom" { fields = { age = 0 } }

game "runtime" {
  keep = { "heirloom" },
  world = "meadow",
  gravity = 30,
  root = { journal = {}, score = {} },
  on_start = function()
    world.root.score.points = world.root.score.points + 1
  end,
}
