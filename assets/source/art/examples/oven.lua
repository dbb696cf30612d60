-- The inside of the kiln: its walls, the sooty bricks at its back, and its fire.

local Canvas = require "art.canvas"
local shapes = require "art.shapes"

local wall = Canvas.new(64, 16):fill(function(x, y)
  local across, down = x % 16, y % 8
  local joint = y < 8 and 15 or 7
  if down == 7 or across == joint then
    return "m"
  end
  if down == 0 or across == (joint + 1) % 16 then
    return "q"
  end
  if down == 6 or across == joint - 1 then
    return "o"
  end
  return (x * 7 + y * 13) % 29 == 0 and "o" or (x // 16 + y // 8) % 3 == 0 and "pq" or "p"
end)

-- It grows warmer toward the fire, a brick at a time. Its top row is bare, to be stretched.
local GLOW = { "Ka", "Ka", "Ka", "Km", "Km", "m", "m", "mn", "mA" }
local back = Canvas.new(192, 540):fill(function(x, y)
  local row = y // 12
  local along = (x + row % 2 * 12) % 192
  if y % 12 == 0 or along % 24 == 0 or y == 539 then
    return "K"
  end
  local odd = ((along // 24) * 5 + row * row * 3) % 7 / 7
  return shapes.tone(GLOW, (row - 28) / 17 + odd * 0.14)
end)

local flames = {}
for frame = 1, 8 do
  local turn = frame * math.pi / 4
  flames[frame] = Canvas.new(16, 20):fill(function(x, y)
    local angle = x * math.pi / 8
    local tip = 7 + 3 * math.sin(angle + turn) + 2.5 * math.sin(2 * angle - turn)
    return y >= tip and shapes.tone("BCCGGHHI", (y - tip) / 15) or nil
  end)
end

return { wall = wall, back = back, fire = Canvas.strip(flames) }
