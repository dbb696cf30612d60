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

-- Each link of a rope makes the next, and takes it along when it goes. The score counts them.
component "link" {
  fields = {
    left = { type = "integer" },
    before = { type = "entity" },
    after = { type = "entity" },
    unravels = false, -- links are added to bare entities, and removed from them
  },
  on_add = function(e)
    local link = e.link
    world.root.score.points = world.root.score.points + 1
    local fields = { left = link.left - 1, before = e, unravels = link.unravels }
    if link.left > 0 and link.unravels then
      link.after = world.spawn("dot", 0, 0)
      link.after.link = fields
    elseif link.left > 0 then
      link.after = world.spawn("dot", 0, 0, { link = fields })
    end
  end,
  on_remove = function(e)
    local link = e.link
    world.root.score.points = world.root.score.points - 1
    if link.unravels and link.after then
      link.after.link = nil
    elseif link.after then
      world.destroy(link.after)
      world.destroy(link.before or e)
    end
    assert(link.left > 0 or link.before, "the last link can still read the one before it")
  end,
}

-- Its on_add nests `levels` deep, and there runs the function that a scenario has chosen.
component "nest" {
  fields = { levels = 0 },
  on_add = function(e)
    if e.nest.levels > 1 then
      world.spawn("dot", 0, 0, { nest = { levels = e.nest.levels - 1 } })
    else
      require("innermost").run()
    end
  end,
}
