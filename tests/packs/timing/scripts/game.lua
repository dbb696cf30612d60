game "timing" { gravity = 40, root = { log = {} }, players = 2 }

tile "wall" { solid = true }

component "log" { fields = { lines = { type = "table" } } }
component "stats" {
  fields = {
    level = { type = "integer" },
    share = { type = "number", min = 0, max = 1 },
    title = "",
    angry = false,
  },
}

assemblage "thing" { size = {}, sprite = {}, stats = {} }
assemblage "crate" { size = {}, velocity = {}, body = {}, gravity = {} }
assemblage "lift" {
  size = { w = 3 },
  solid = {},
  velocity = {},
  tween = { tracks = { { to = { position = { x = 4, y = 2 } }, yoyo = true, times = 0 } } },
}

local function note(text)
  local lines = { table.unpack(world.root.log.lines) }
  lines[#lines + 1] = ("%d %s"):format(world.tick(), text)
  world.root.log.lines = lines
end

local function noting(text)
  return function() note(text) end
end

event "ring" {}
handler "ring" {
  event = "ring",
  run = function(data) note(tostring(type(data) == "table" and data.entity or data)) end,
}
handler "answered" {
  event = "dialogue_answered",
  run = function(answer) note("answered " .. answer.choice) end,
}

processor "watch_input" {
  run = function()
    for player = 1, 2 do
      if input.pressed("jump", player) then note("pressed " .. player) end
      if input.released("jump", player) then note("released " .. player) end
    end
  end,
}

sequence "pattern" {
  loop = true,
  steps = {
    { run = noting("shoot"), wait = 0.1, times = 2 },
    { when = function(e) return e.stats.angry end, go_to = "rage" },
    { run = noting("rest"), wait = 0.5, go_to = "done" },
    { label = "rage", run = noting("rage"), wait_until = function(e) return e.stats.level > 0 end },
    { sequence = "farewell" },
    { label = "done" },
  },
}

sequence "farewell" { steps = { { run = noting("bye"), stop = true }, { run = noting("never") } } }

sequence "dice" {
  loop = true,
  steps = {
    { go_to = { "heads", "tails" } },
    { label = "heads", run = function(e) e.stats.level = e.stats.level + 1 end },
    { label = "tails", wait = 0.01 },
  },
}

screen "paused" { action = "pause", pauses = true, draw = function() end }

sequence "spin" { loop = true, steps = { {} } }
sequence "vanish" { steps = { { run = world.destroy }, { run = noting("never") } } }
sequence "scene" { cutscene = true, steps = { { wait = 0.5 } } }

sequence "talk" {
  speaker = "Elder",
  steps = {
    { run = function(e) e.sequence.values = { count = 3 } end, say = "I have {count} apples." },
    {
      say = "Do you want one?",
      choices = {
        { "Steal", when = function(e) return e.stats.angry end, run = noting("stolen") },
        { "Yes", go_to = "yes" },
        { "No", run = function(_, other) note("refused by " .. tostring(other)) end },
      },
    },
    { stop = true },
    { label = "yes", say = "Here." },
  },
}
