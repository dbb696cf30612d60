-- The state of the match, the goal flag, and moving from level to level.

local match = require "match"

-- Space both jumps and confirms, so a last jump must not dismiss the banner that it brings up.
local JUMP_GUARD_SECONDS = 0.6

component "match" {
  doc = "On world.root: the current phase, and the running score.",
  fields = {
    phase = {
      type = "enum",
      values = { "start", "playing", "game_over", "victory" },
      default = "playing",
      doc = "Entities move only while playing.",
    },
    seconds = { type = "number", unit = "s", doc = "Since this phase began." },
    took = { type = "number", min = 0, unit = "s", doc = "The time of the latest victory." },
    ending = { type = "boolean", doc = "The last level has been won." },
    victories = { type = "integer", min = 0, doc = "Levels won." },
    losses = { type = "integer", min = 0, doc = "Games lost." },
  },
}

component "level" {
  doc = "On world.root: a level's title, and the one that follows it.",
  fields = {
    title = { type = "string", translated = true, doc = "For its banner." },
    hint = {
      type = "string",
      translated = true,
      default = "Roll to the flag.",
      doc = "Under the title.",
    },
    next = { type = "world", doc = "Where victory leads. With none, it leads to the ending." },
  },
}

component "goal" { doc = "The player wins by touching it." }

collision "goal_wins" {
  who = "lives",
  touches = "goal",
  before = "hazard_kills",
  on_enter = function(_, goal)
    particles.emit("confetti", goal)
    match.win()
  end,
}

processor "match" {
  while_paused = true,
  run = function(dt)
    local state = world.root.match
    state.seconds = state.seconds + dt
    local stray = input.pressed("jump") and state.seconds < JUMP_GUARD_SECONDS
    if state.phase ~= "playing" and input.pressed("confirm") then
      if state.phase == "start" or not stray then
        match.proceed()
      end
    end
  end,
}

command "level" {
  doc = "level [NAME]: goes to a level's start. With no name, restarts this one.",
  takes = { "world" },
  run = match.load,
}
