local balls = {}

---Sends a ball upward at its own speed.
---@param ball Entity
---@param angle number in radians, clockwise from straight up
function balls.aim(ball, angle)
  local speed = ball.ball.speed
  ball.velocity = { x = speed * math.sin(angle), y = speed * math.cos(angle) }
end

---Physics has stopped it; this gives its speed back, away from what it hit. Two bricks hit at once
---therefore turn it once, and not twice.
---@param ball Entity
---@param contact Contact
function balls.rebound(ball, contact)
  if contact.normal_x ~= 0 then
    ball.velocity.x = contact.normal_x * math.abs(contact.velocity_x)
  end
  if contact.normal_y ~= 0 then
    ball.velocity.y = contact.normal_y * math.abs(contact.velocity_y)
  end
end

return balls
