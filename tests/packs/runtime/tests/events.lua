-- Events, timers, input and commands.

local journal = require "journal"
local room = require "room"

scenario "emit runs the enabled handlers now, in their order" (room(function(t)
  world.emit("ring", { word = "then", victim = world.spawn("dot", 0, 0) })
  world.emit("unheard")
  t:equal(journal.take(), "first then")
end))

scenario "an unknown event suggests a known one" (room(function(t)
  t:fails(function()
    world.emit("rign")
  end, 'did you mean "ring"')
  t:fails(function()
    world.after(1, "rign")
  end, 'did you mean "ring"')
end))

scenario "a timer fires once, on its very tick" (room(function(t)
  for ticks = 1, 40 do
    world.after(ticks / 60, "echo", 1)
  end
  for tick = 1, 45 do
    t:step()
    t:equal(journal.take(), tick <= 40 and tostring(tick) or "")
  end
end))

scenario "timers fire by time and then by age, across a reload" (room(function(t)
  for i, seconds in ipairs { 0.5, 0.2, 0.5, 0.1, 0.2, 0.5 } do
    world.after(seconds, "ring", i)
  end
  t:wait(0.15)
  t:reload()
  world.after(0.35, "ring", 7)
  t:wait(1)
  t:equal(journal.take(), "4 2 5 1 3 6 7")
end))

scenario "a timer keeps a copy of its data, entities and all" (room(function(t)
  local victim = world.spawn("dot", 0, 0)
  local data = { word = "kept", victim = victim }
  world.after(0.1, "ring", data)
  data.word = "changed"
  t:reload()
  t:wait(0.1)
  t:equal({ journal.take(), world.alive(victim) }, { "first kept", false })
end))

scenario "a timer of no time waits for the next tick" (room(function(t)
  world.after(0, "echo", 3)
  t:step(5)
  t:equal(journal.take(), "1 2 3")
end))

scenario "an action is pressed and released for one tick each" (room(function(t)
  world.root.listener = {}
  t:step()
  t:hold("wave", 3 / 60)
  t:step(2)
  t:equal(journal.take(), ". ph h h r .")
end))

scenario "a reload doesn't press a held action again" (room(function(t)
  world.root.listener = {}
  t:down("wave")
  t:step()
  t:reload()
  t:step()
  t:equal(journal.take(), "ph h")
end))

scenario "aim gives the point that was aimed at" (room(function(t)
  t:aim(3.5, -2)
  t:step(2)
  t:equal({ input.aim() }, { 3.5, -2 })
end))

scenario "a command runs now, with typed arguments" (room(function(t)
  t:command('note 2 true word "two words"')
  t:equal(journal.take(), "number:2 boolean:true string:word string:two words")
  t:equal(world.tick(), 0)
end))

scenario "an unknown action or command suggests a known one" (room(function(t)
  t:fails(function()
    input.held("wavy")
  end, 'did you mean "wave"')
  t:fails(function()
    t:command("noet")
  end, 'did you mean "note"')
end))
