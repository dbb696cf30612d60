local score = {}

local MOST_TIMES = 8

---What points are multiplied by. It grows with each brick, until the ball is back on the paddle.
---@return integer
function score.multiplier()
  return math.max(1, math.min(world.root.round.streak, MOST_TIMES))
end

---Floats some words up from an entity.
---@param text string
---@param e Entity
function score.announce(text, e)
  world.spawn(
    "caption",
    e.position.x + e.size.w / 2,
    e.position.y + 1,
    { caption = { text = text } }
  )
end

---@param points integer
---@param source Entity
function score.add(points, source)
  local tally = world.root.tally
  tally.score = tally.score + points
  score.announce(tostring(points), source)
end

---The highest score of any run, this one too. Only a HUD or a screen can ask.
---@return integer
function score.best()
  local best = math.tointeger(ui.remember("best")) or 0
  return world.root.tally.score > best and ui.remember("best", world.root.tally.score) or best
end

return score
