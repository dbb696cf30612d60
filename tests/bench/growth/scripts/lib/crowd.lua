-- Tame friends, five days old, on 40 columns of the ground.
local crowd = {}

---Crowding would soon leave no crowd, and to draw each one's figure would be most of the trial.
function crowd.define()
  patch.species "animal" { ageing = { crowding = false }, on_change = function() end }
end

function crowd.spawn(n, describe)
  local left = world.find("player")[1].position.x // 1 + 10
  for i = 1, n do
    local x = left + i * 0.618 % 1 * 40
    world.spawn("animal", x, world.skyline(x) + 1, { organism = describe(i) })
  end
end

function crowd.prepare(n)
  crowd.spawn(n, function()
    return { race = 1, age = 5, tame = true }
  end)
end

return crowd
