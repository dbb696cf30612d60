-- Flat land with nothing on it, organisms made to order, and a clock that can be hurried.

local lab = { GROUND = 2 }

lab.LEGEND = {
  ["#"] = { tile = "slab" },
  ["-"] = { tile = "shelf" },
  ["~"] = { liquid = "water" },
  d = { tile = "dirt" },
}

---@param width integer
---@param run fun(t: any)
---@return table scenario
function lab.field(width, run)
  local rows = { ("."):rep(width), ("d"):rep(width), ("#"):rep(width) }
  local map = (rows[1] .. "\n"):rep(14) .. rows[2] .. "\n" .. rows[3]
  return { game = "survival", legend = lab.LEGEND, map = map, run = run }
end

---Middling genes but for those given. The spare one pays for them.
---@param species string
---@param given? table<string, number>
---@param spare? string
---@return table<string, number>
function lab.genes(species, given, spare)
  local genome, genes, owed = defs.genome[species], {}, 0
  for _, name in ipairs(genome.budget.genes) do
    genes[name] = (given or {})[name] or 50
    owed = owed + genes[name] - 50
  end
  spare = spare or "gene_strength"
  genes[spare] = genes[spare] and genes[spare] - owed
  for name, trait in pairs(genome.traits or {}) do
    genes[name] = trait.min
  end
  return genes
end

---A grown one of race 1, which cares nothing for the others unless it is told to.
---@param x number
---@param organism? table
---@param assemblage? string
---@return Entity
function lab.animal(x, organism, assemblage)
  organism = organism or {}
  organism.genes = organism.genes or lab.genes("animal")
  organism.race, organism.age = organism.race or 1, organism.age or 5
  organism.relations = organism.relations or {}
  for race = 1, defs.species.animal.races do
    organism.relations[race] = organism.relations[race]
      or race == organism.race and "friend"
      or "neutral"
  end
  local y = world.biome(0) and world.skyline(x) or lab.GROUND
  return world.spawn(assemblage or "animal", x, y, { organism = organism })
end

---@param e Entity
---@return number x of its middle
function lab.x(e)
  return e.position.x + e.size.w / 2
end

---@param left integer
---@param low integer
---@param right integer
---@param high integer
---@param tile? string
function lab.fill(left, low, right, high, tile)
  for x = left, right do
    for y = low, high do
      world.set_tile(x, y, tile)
    end
  end
end

---An hour to a tick, so they keep their bodies but have no time to go anywhere.
---@param t any
---@param hours number
---@param each? fun(hour: integer): any called before each; it stops them by giving true
function lab.hurry(t, hours, each)
  for hour = 1, hours do
    if each and each(hour) then
      return
    end
    world.root.clock.minutes = (math.floor(world.root.clock.minutes / 60) + 1) * 60
    t:step()
  end
  t:step() -- for the ecosystem, which reads the clock a tick late
end

---All at once, as if nobody were near.
---@param t any
---@param days number
function lab.leap(t, days)
  world.root.clock.minutes = world.root.clock.minutes + 1440 * days
  t:step(2)
end

---Lets time pass for bodies alone: nothing ages, hungers or breeds.
---@param t any
---@param seconds number
---@param each? fun(): any called after each tick; it stops them by giving true
---@return number? seconds until it did
function lab.watch(t, seconds, each)
  local minutes = world.root.clock.minutes
  for tick = 1, seconds * 60 do
    t:step()
    world.root.clock.minutes = minutes
    if each and each() then
      return tick / 60
    end
  end
end

---@param pair Entity[]
function lab.excite(pair)
  for _, e in ipairs(pair) do
    e.organism.eager = true
  end
end

function lab.feed_all()
  for _, e in ipairs(world.query("errand")) do
    e.organism.energy = e.organism.laws.stomach
  end
end

---Destroys all that have been born, once `note` has seen each.
---@param note? fun(child: Entity)
function lab.remove_young(note)
  for _, e in ipairs(world.query("organism")) do
    if e.organism.parent ~= 0 then
      if note then
        note(e)
      end
      world.destroy(e)
    end
  end
end

---@param id integer
---@return Entity?
function lab.find(id)
  for _, e in ipairs(world.query("organism")) do
    if e.organism.id == id then
      return e
    end
  end
end

---@param e Entity
---@return boolean
function lab.is_in_rock(e)
  local at, size = e.position, e.size
  for x = math.floor(at.x + 1e-4), math.floor(at.x + size.w - 1e-4) do
    for y = math.floor(at.y + 1e-4), math.floor(at.y + size.h - 1e-4) do
      local tile = defs.tile[world.tile(x, y) or ""]
      if tile and tile.solid and not tile.one_way then
        return true
      end
    end
  end
  return false
end

return lab
