-- Every piece of a structure can be walked through with bare hands, and is not about to fall down.

---The player jumps this many rows up, and then drifts this many columns.
local JUMP, DRIFT = 2, 3

---The components of what the player must be able to get to.
local AIMS = { "inventory", "inscription", "altar", "doorway", "wildmark_stone" }

local UNDERGROUND = { hermits_hut = true, geode = true, old_forge = true, heart_shrine = true }
local UNDER_THE_SEA = { shipwreck = true, sunken_temple = true }

---Where the player starts in a piece that has no way in.
local SEALED = { geode = { -4, 1 } }

local function is_start(name)
  return not name:find("/") or name == "mine/head" or name == "catacombs/chapel"
end

local function is_buried(name, y)
  return y < 0 or not is_start(name) or UNDERGROUND[name]
end

---Returns a function that lists the cells which the player can get to from a cell in one move.
local function mover(name)
  local left, bottom, width, height = world.bounds()
  local function tile(x, y)
    return defs.tile[world.tile(x, y) or ""] or {}
  end
  local function is_open(x, y)
    local land = is_buried(name, y) and not world.tile(x, y, "back")
    return x >= left
      and x < left + width
      and y >= bottom
      and y <= bottom + height + 1
      and not (tile(x, y).solid or land or world.liquid(x, y) == "lava")
  end
  local function fits(x, y)
    return is_open(x, y) and is_open(x, y + 1)
  end
  local function holds(x, y)
    return UNDER_THE_SEA[name] or tile(x, y).climbable or world.liquid(x, y)
  end
  local function rests(x, y)
    return holds(x, y)
      or not is_open(x, y - 1)
      or tile(x, y - 1).one_way
      or tile(x, y - 1).climbable
  end
  return function(x, y)
    local ends = {}
    local function fall(column, row)
      while not rests(column, row) do
        row = row - 1
      end
      ends[#ends + 1] = { column, row }
    end
    if is_open(x, y - 1) and not tile(x, y - 1).one_way then
      fall(x, y - 1)
    end
    for row = y, y + JUMP do
      if not fits(x, row) then
        break
      end
      for way = -1, 1, 2 do
        for column = x, x + way * DRIFT, way do
          if not fits(column, row) then
            break
          end
          fall(column, row)
        end
      end
    end
    return ends
  end
end

local function reachable(moves, from)
  local seen, queue = { [from[1] .. "," .. from[2]] = true }, { from }
  for _, cell in ipairs(queue) do
    for _, to in ipairs(moves(cell[1], cell[2])) do
      local key = to[1] .. "," .. to[2]
      queue[#queue + 1], seen[key] = not seen[key] and to or nil, true
    end
  end
  return seen
end

local function check_ways(t, name)
  local moves, stops = mover(name), {}
  for _, component in ipairs(AIMS) do
    for _, e in
      ipairs(defs.component[component] and world.query(component) or world.find(component))
    do
      stops[#stops + 1] = { math.floor(e.position.x + 0.5), math.floor(e.position.y) }
    end
  end
  if is_start(name) then
    local left, _, width = world.bounds()
    stops[#stops + 1] = SEALED[name] or { left, 0 }
    stops[#stops + 1] = SEALED[name] or { left + width - 1, 0 }
  end

  -- If each leads to the next, and the last to the first, then each leads to all.
  for i, from in ipairs(stops) do
    local to = stops[i % #stops + 1]
    local why = ("from %d, %d to %d, %d"):format(from[1], from[2], to[1], to[2])
    t:ok(reachable(moves, from)[to[1] .. "," .. to[2]], why)
  end
end

---The map has no land round it, so a wall of bedrock stands in for that.
local function check_strain(t, name)
  local left, bottom, width, height = world.bounds()
  for y = bottom, bottom + height - 1 do
    for x = left, left + width - 1 do
      if not world.tile(x, y) and not world.tile(x, y, "back") and is_buried(name, y) then
        world.set_tile(x, y, "bedrock", "back")
      end
    end
  end
  local worst = 0
  for y = 0, bottom + height - 1 do
    for x = left, left + width - 1, 3 do
      worst = math.max(worst, select(2, world.support(x, y)) or 0)
    end
  end
  t:near(worst, 0, 0.4, "the greatest strain")
end

---Digs a way through at each column of the ground floor in turn, and mends it again. Only a pillar
---that stands by itself may fall.
local function check_digging(t)
  local left, _, width = world.bounds()
  for x = left, left + width - 1 do
    local low, high = world.tile(x, 0), world.tile(x, 1)
    if low and defs.tile[low].weight > 0 then
      local falling = world.count("falling_block")
      world.set_tile(x, 0, nil)
      world.set_tile(x, 1, nil)
      t:step()
      t:ok(world.count("falling_block") - falling <= 6, "column " .. x)
      world.set_tile(x, 0, low)
      world.set_tile(x, 1, high)
    end
  end
end

for name in
  ([[
  abandoned_cabin ruined_tower old_well standing_stones waystone desert_tomb jungle_shrine
  lighthouse shipwreck sunken_temple hermits_hut geode old_forge heart_shrine
  mine/head mine/gallery mine/incline mine/chasm mine/shaft mine/seam mine/store
  catacombs/chapel catacombs/ossuary catacombs/darts catacombs/pit catacombs/stairs
  catacombs/cistern catacombs/vault]]):gmatch("%S+")
do
  scenario(("structure pieces: %s can be walked through, and stands"):format(name))({
    world = "survival:structures/" .. name,
    run = function(t)
      check_ways(t, name)
      check_strain(t, name)
      check_digging(t)
    end,
  })
end

local LEFT_ENDS = { abandoned_cabin = -15, ["mine/head"] = -11, ["catacombs/chapel"] = -15 }

for name, from in pairs(LEFT_ENDS) do
  scenario(("structure pieces: a walker does not fall down the ladder of %s"):format(name))({
    world = "survival:structures/" .. name,
    run = function(t)
      local player = world.spawn("player", from, 0)
      t:down("right")
      t:wait_until(function()
        return player.position.x > 9
      end, 4)
      t:near(player.position.y, 0, 0.01)
    end,
  })
end
