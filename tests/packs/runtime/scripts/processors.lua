local journal = require "journal"

component "tracer" { doc = "The ordered processors note what they find of it." }
component "clock" { fields = { ticks = 0, seconds = 0, always = 0 } }
component "frozen" {}
component "breeder" { fields = { visits = 0 } }
component "duelist" { fields = { rival = { type = "entity" }, kills = true } }
component "listener" {}
component "wanderer" {}

---Notes its name, and how many of gravity and physics have acted on a tracer that was at rest.
local function trace(name, body)
  body.query = { "tracer" }
  body.each = function(e)
    journal.note(name .. (e.position.y < 0 and 2 or e.velocity.y < 0 and 1 or 0))
  end
  processor(name)(body)
end

trace("last", { after = "late" })
trace("plain", {})
trace("late", { after = "physics" })
trace("second", { after = "unused" })
trace("unused", { enabled = false })
trace("eager", { before = "second" })
trace("needed", {})
trace("early", { before = "gravity", after = "needed" })

processor "wind_clocks" {
  query = { "clock" },
  without = { "frozen" },
  each = function(e, dt)
    e.clock.ticks, e.clock.seconds = e.clock.ticks + 1, dt
  end,
}

processor "wind_root_clock" {
  while_paused = true,
  run = function(dt)
    if world.root.clock then
      world.root.clock.always = world.root.clock.always + dt * 60
    end
  end,
}

processor "breed" {
  query = { "breeder" },
  each = function(e)
    e.breeder.visits = e.breeder.visits + 1
    e.frozen = not e.frozen and {} or nil
    world.spawn("dot", 0, 0, { breeder = {} })
  end,
}

processor "duel" {
  query = { "duelist" },
  each = function(e)
    journal.note("struck")
    if e.duelist.kills then
      world.destroy(e.duelist.rival)
    else
      e.duelist.rival.duelist = nil
    end
  end,
}

processor "listen" {
  query = { "listener" },
  each = function()
    local pressed, released = input.pressed("wave"), input.released("wave")
    journal.note((pressed and "p" or "") .. (input.held("wave") and "h" or released and "r" or "."))
  end,
}

-- Stirs up all the state that a save must hold.
processor "wander" {
  query = { "wanderer", "velocity" },
  each = function(e)
    local roll = math.random(40)
    if roll == 1 then
      e.velocity.y = math.random() * 15
    elseif roll == 2 then
      e.sample = not e.sample and { friend = e, data = { at = e.position.x, e } } or nil
    elseif roll == 3 then
      world.set_tile(e.position.x, e.position.y, "moss", "back")
    elseif roll == 4 then
      local spark = world.spawn("crate", e.position.x, 3, { lifetime = { seconds = 0.6 } })
      world.after(math.random(), "ring", { word = "spark", victim = spark })
    end
  end,
}

collision "meet" {
  who = "wanderer",
  touches = "body",
  on_enter = function()
    world.root.score.points = world.root.score.points + math.random(9)
  end,
  on_exit = function()
    journal.note("parted")
  end,
}
