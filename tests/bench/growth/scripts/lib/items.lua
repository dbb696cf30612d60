-- Items lie on 80 columns of the ground, just out of the player's reach.
local items = {}

function items.prepare(n)
  local left = world.find("player")[1].position.x // 1 + 10
  for i = 1, n do
    local x = left + i % 80
    world.spawn("dropped_item", x + i / n / 2, world.skyline(x), { pickup = { item = "planks" } })
  end
end

function items.check(n)
  local found = 0
  for _, e in ipairs(world.query("pickup")) do
    found = found + (e.pickup.item == "planks" and e.pickup.count or 0)
  end
  assert(found == n, found)
end

---Takes the player far enough off for them to sleep, or brings it back.
function items.leap(way)
  local player = world.find("player")[1]
  local x = player.position.x + 400 * way
  player.position = { x = x, y = world.skyline(x) }
end

return items
