local round = require "round"

-- A banner stays at least this long, so that a press meant for the ball doesn't dismiss it.
local BANNER_SECONDS = 0.7

component "round" {
  doc = "On world.root: this level, and how it stands.",
  fields = {
    title = { type = "string", doc = "Of the level." },
    next = { type = "world", doc = "The level after it. With none, clearing it wins the game." },
    speed = { type = "number", default = 11, min = 1, unit = "tiles/s", doc = "Of a new ball." },
    phase = { type = "enum", values = { "serving", "playing", "cleared", "won", "lost" } },
    seconds = { type = "number", unit = "s", doc = "Since the phase began." },
    streak = { type = "integer", min = 0, doc = "Bricks broken since the paddle was touched." },
  },
}

component "tally" {
  doc = "On world.root: what lasts from level to level.",
  fields = {
    score = { type = "integer", min = 0 },
    lives = { type = "integer", default = 3, min = 0, doc = "Counting the ball in play." },
    level = { type = "integer", default = 1, min = 1 },
  },
}

action "serve" { keys = { "space", "up", "return" }, mouse = { "left" }, gamepad = { "a" } }

command "new_game" { doc = "Starts again from the first level.", run = round.new_game }

processor "round" {
  after = "physics",
  while_paused = true,
  run = function(dt)
    local state = world.root.round
    state.seconds = state.seconds + dt
    if state.phase == "playing" then
      round.judge()
    elseif input.pressed("serve") and state.phase == "serving" then
      round.launch()
    elseif input.pressed("serve") and state.seconds > BANNER_SECONDS then
      round.proceed()
    end
  end,
}
