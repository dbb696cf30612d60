local lab = require "lab"

local SIZES = { { 0.4, 0.4 }, { 0.8, 0.8 }, { 0.9, 1.6 }, { 1, 1 }, { 1.4, 0.95 }, { 1.4, 1.9 } }
SIZES[#SIZES + 1] = { 1.9, 1.4 }
SIZES[#SIZES + 1] = { 2.6, 2.6 }

local function release(species, x, y, genes)
  local e = world.spawn(species, x, y, { organism = { genes = genes }, size = { w = genes.wide } })
  e.size.h = genes.tall
  return e
end

-- It must get there if `reaches`, and otherwise not so much as set out.
local function try(t, species, genes, reaches, from, to)
  local e = release(species, from[1], from[2], genes)
  local dummy = world.spawn("dummy", to[1], to[2])
  local what = ("a %s of %g by %g that jumps %g"):format(
    species,
    genes.wide,
    genes.tall,
    genes.spring
  )
  local tried, buried = false, false
  lab.watch(t, reaches and 15 or 2.5, function()
    tried, buried = tried or e.errand.purpose == "attack", buried or lab.is_in_rock(e)
    return dummy.dummy.bites > 0
  end)
  t:equal({ tried, dummy.dummy.bites > 0, buried }, { reaches, reaches, false }, what)
  world.destroy(e)
  world.destroy(dummy)
end

local function each_size(name, run)
  scenario(name)(lab.field(30, function(t)
    for _, size in ipairs(SIZES) do
      lab.fill(0, 2, 29, 15, nil)
      local genes = { wide = size[1], tall = size[2], spring = 3, pace = 8 }
      run(t, genes, math.ceil(size[1]), math.ceil(size[2]))
    end
  end))
end

each_size("every size crosses a wall as high as it jumps, and no higher", function(t, genes)
  lab.fill(12, 2, 12, 4, "slab")
  try(t, "walker", genes, true, { 3, 2 }, { 22, 2 })
  lab.fill(12, 5, 12, 5, "slab")
  try(t, "walker", genes, false, { 3, 2 }, { 22, 2 })
  try(t, "flier", genes, true, { 3, 2 }, { 22, 2 })
end)

each_size("every size goes through a gap of its height, and no lower", function(t, genes, _, tall)
  lab.fill(10, 2, 14, 15, "slab")
  lab.fill(10, 4, 14, 3 + tall, nil)
  for _, species in ipairs({ "walker", "flier" }) do
    try(t, species, genes, true, { 3, 2 }, { 22, 2 })
  end
  lab.fill(12, 3 + tall, 12, 3 + tall, "slab")
  for _, species in ipairs({ "walker", "flier" }) do
    try(t, species, genes, false, { 3, 2 }, { 22, 2 })
  end
end)

each_size("every size flies up a shaft of its width, and no narrower", function(t, genes, wide)
  lab.fill(0, 6, 29, 9, "slab")
  lab.fill(12, 6, 11 + wide, 9, nil)
  try(t, "flier", genes, true, { 3, 2 }, { 22, 12 })
  lab.fill(12, 8, 12, 8, "slab")
  try(t, "flier", genes, false, { 3, 2 }, { 22, 12 })
end)

each_size("every size takes stairs both ways, and no drop that it cannot undo", function(t, genes)
  for step = 1, 6 do
    lab.fill(8 + step, 2, 29, 1 + step, "slab")
  end
  try(t, "walker", genes, true, { 2, 2 }, { 25, 8 })
  try(t, "walker", genes, true, { 25, 8 }, { 2, 2 })
  lab.fill(9, 2, 14, 7, "slab")
  try(t, "walker", genes, false, { 25, 8 }, { 2, 2 })
end)

each_size("every size leaps a deep hole of its width", function(t, genes, wide)
  lab.fill(0, 2, 29, 8, "slab")
  lab.fill(12, 2, 11 + wide, 8, nil)
  try(t, "walker", genes, true, { 3, 9 }, { 24, 9 })
  lab.fill(12, 2, 14 + wide, 8, nil)
  try(t, "walker", genes, false, { 3, 9 }, { 24, 9 })
end)

each_size("every size jumps up through a one-way shelf", function(t, genes)
  lab.fill(10, 3, 20, 3, "shelf")
  lab.fill(14, 6, 20, 6, "shelf")
  try(t, "walker", genes, true, { 3, 2 }, { 18, 7.3 })
end)

each_size("every size swims: across a lake, or only in it", function(t, genes)
  lab.fill(0, 2, 5, 10, "slab")
  lab.fill(24, 2, 29, 10, "slab")
  lab.fill(14, 2, 15, 5, "slab")
  for x = 6, 23 do
    for y = 2, 10 do
      world.set_liquid(x, y, not world.tile(x, y) and "water" or nil)
    end
  end
  try(t, "walker", genes, true, { 1, 11 }, { 27, 11 })
  try(t, "swimmer", genes, true, { 7, 3 }, { 21, 2 })
  try(t, "swimmer", genes, false, { 7, 3 }, { 28, 11 })
  try(t, "flier", genes, true, { 1, 11 }, { 27, 11 })
  try(t, "flier", genes, false, { 1, 11 }, { 21, 2 })
end)

-- Random rooms, side by side, each with a critter and a dummy.
local ROOMS, WIDE, HIGH = 60, 26, 16

local function solid(x, y)
  return world.tile(x, y) ~= nil
end

local function furnish(left)
  local ground = math.random(1, 5)
  for x = left, left + WIDE - 1 do
    ground = math.max(1, math.min(ground + math.random(-2, 2) * math.random(0, 1), 9))
    lab.fill(x, 1, x, x == left and HIGH - 1 or ground, "slab")
  end
  for _ = 1, math.random(0, 14) do
    world.set_tile(left + math.random(WIDE - 1), math.random(2, HIGH - 1), "slab")
  end
end

-- The cells that a box can get to. With `jump` it keeps to plain steps, which a walker surely
-- takes; with none it goes wherever it fits, which nothing can better.
local function flood(left, genes, from, jump)
  local wide, tall = math.ceil(genes.wide), math.ceil(genes.tall)
  local function clear(x, low, high)
    for column = x, x + wide - 1 do
      for y = low, high do
        if y >= HIGH or column >= left + WIDE or solid(column, y) then
          return false
        end
      end
    end
    return true
  end
  local function may(x, y, to_x, to_y)
    local top = math.max(y, to_y) + tall - 1
    return clear(x, y, top)
      and clear(to_x, to_y, top)
      and not (jump and clear(to_x, to_y - 1, to_y))
  end
  local cells, seen = { from }, {}
  for _, cell in ipairs(cells) do
    for x = cell[1] - 1, cell[1] + 1 do
      local rise = jump and (x == cell[1] and 0 or jump) or x == cell[1] and 1 or 0
      for y = cell[2] - rise, cell[2] + rise do
        if y > 0 and not seen[x * 100 + y] and may(cell[1], cell[2], x, y) then
          seen[x * 100 + y], cells[#cells + 1] = true, { x, y }
        end
      end
    end
  end
  return function(to, margin)
    for _, cell in ipairs(cells) do
      local dx, dy = to[1] - cell[1], to[2] - cell[2]
      if dx >= -margin and dx < wide + margin and dy >= -margin and dy < tall + margin then
        return true
      end
    end
    return false
  end
end

local function perch(x, wide)
  local y = 0
  for column = x, x + wide - 1 do
    y = math.max(y, world.skyline(column))
  end
  return { x, y }
end

local function stock(left)
  local size = SIZES[math.random(#SIZES)]
  local genes = { wide = size[1], tall = size[2], spring = math.random(1, 5) }
  genes.pace = 3 + 9 * math.random()
  local species = math.random(4) == 1 and "flier" or "walker"
  local ends = { left + 1, left + WIDE - 3 }
  local first = math.random(2)
  lab.fill(ends[1], 11, ends[1] + 2, HIGH - 1, nil)
  lab.fill(ends[2], 11, ends[2] + 2, HIGH - 1, nil)
  local from, to = perch(ends[first], math.ceil(size[1])), perch(ends[3 - first] + 1, 1)
  return {
    name = ("the %s in the room at %d"):format(species, left),
    must = flood(left, genes, from, species == "walker" and genes.spring or nil)(to, 0),
    may = flood(left, genes, from)(to, 1),
    critter = release(species, from[1], from[2], genes),
    dummy = world.spawn("dummy", to[1] + 0.2, to[2]),
  }
end

for seed = 1, 4 do
  scenario("on random ground, each gets where a slow model says that it can, seed " .. seed) {
    game = "survival",
    seed = seed,
    legend = lab.LEGEND,
    map = (("."):rep(ROOMS * WIDE) .. "\n"):rep(HIGH - 1) .. ("#"):rep(ROOMS * WIDE),
    run = function(t)
      local rooms, musts = {}, 0
      for room = 1, ROOMS do
        furnish((room - 1) * WIDE)
        rooms[room] = stock((room - 1) * WIDE)
      end
      lab.watch(t, 25, function()
        for _, room in ipairs(world.tick() % 5 == 0 and rooms or {}) do
          room.tried = room.tried or room.critter.errand.target == room.dummy
          room.buried = room.buried or lab.is_in_rock(room.critter)
        end
      end)
      for _, room in ipairs(rooms) do
        local bit = room.dummy.dummy.bites > 0
        t:ok(not room.buried, room.name .. " stays out of the rock")
        t:equal(bit, room.tried, room.name .. " arrives if it sets out")
        t:ok(bit or not room.must, room.name .. " finds the way")
        t:ok(room.may or not bit, room.name .. " has no way")
        musts = musts + (room.must and 1 or 0)
      end
      t:ok(musts > ROOMS / 4 and musts < ROOMS, "some rooms can be crossed, and some cannot")
    end,
  }
end

-- In tiles. The way to a nest may leave the home range by as much as the nest is wide and deep.
local NEST_SIZE = 12

for seed = 1, 3 do
  scenario("in generated land no animal is in rock, stalls or strays, seed " .. seed) {
    terrain = "land",
    seed = seed,
    run = function(t)
      world.destroy(world.find("player")[1])
      world.spawn("lookout", 0, 100, { anchor = { radius = 400 } })
      lab.leap(t, 12)
      local last, moves = {}, 0
      for _ = 1, 160 do
        t:step(15)
        for _, e in ipairs(world.query("errand")) do
          local organism, errand, x, y = e.organism, e.errand, lab.x(e), e.position.y
          local where = ("the animal at %.2f, %.2f"):format(x, y)
          local was = last[e] or { still = 0 }
          local going = 2 * errand.next < #errand.route or errand.rethink == 0
          local still = going and was.x == x and was.y == y and was.still + 1 or 0
          local away = math.sqrt((x - organism.home_x) ^ 2 + (y - organism.home_y) ^ 2)
          t:ok(not lab.is_in_rock(e), where .. " is out of the rock")
          t:ok(still < 4, where .. " gets on")
          local flees = defs.behavior[errand.behavior or "rest"].act == "avoid"
          local fled_to = not (flees or was.flees) and was.fled_to or away
          local detour = organism.nest > 0 and NEST_SIZE or 0
          local limit = math.max(organism.laws.home_range + detour, fled_to) + 1.5
          t:ok(away < limit, where .. " is in its range, or no further out than it fled")
          last[e] = { x = x, y = y, still = still, flees = flees, fled_to = fled_to }
          moves = moves + (was.x ~= x and 1 or 0)
        end
      end
      t:ok(moves > 500, "they move about")
    end,
  }
end
