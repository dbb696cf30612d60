-- Motes bounce off each other, and ride a current that turns the whole arena. Physics stops them,
-- and formulas do the rest, so no Lua runs for each one.

local arena = require "arena"

---In tiles a second, at its fastest.
local CURRENT = 12

component "heading" {
  doc = "A mote's own velocity, apart from the current.",
  fields = { x = 0, y = 0 },
}

animation "mote" { image = "mote.png", frames = 4, fps = 14, loop = false }

assemblage "mote" {
  size = { w = 0.5, h = 0.5 },
  sprite = { animation = "mote" },
  velocity = {},
  heading = {},
  body = {},
  solid = {},
}

local NAMES = {
  HALF_W = arena.HALF_W,
  HALF_H = arena.HALF_H,
  CURRENT = CURRENT,
  U = ("(position.x / %d)"):format(arena.HALF_W),
  V = ("(position.y / %d)"):format(arena.HALF_H),
}

---@param formula string in which the words in capitals are those of NAMES
---@return string
local function filled(formula)
  return (formula:gsub("%u[%u_]*", NAMES))
end

processor "bounce" {
  query = { "heading", "body", "position", "sprite" },
  set = {
    ["heading.x"] = filled [[select(abs(U) > 1, select(U < 0, 1, -1) * abs(heading.x),
      select(body.on_left, abs(heading.x), select(body.on_right, -abs(heading.x), heading.x)))]],
    ["heading.y"] = filled [[select(abs(V) > 1, select(V < 0, 1, -1) * abs(heading.y),
      select(body.on_ground, abs(heading.y),
      select(body.on_ceiling, -abs(heading.y), heading.y)))]],
    ["sprite.time"] = [[select(body.on_left or body.on_right or body.on_ground or body.on_ceiling,
      0, sprite.time)]],
  },
}

processor "ride" {
  doc = "The current runs along the sides, and gathers the motes nowhere.",
  after = "bounce",
  query = { "heading", "position", "velocity" },
  set = {
    ["velocity.x"] = filled "heading.x - CURRENT * V * max(0, 1 - U * U)",
    ["velocity.y"] = filled "heading.y + CURRENT * HALF_H / HALF_W * U * max(0, 1 - V * V)",
  },
}
