-- Fossils. Digging one finds a race that has died out in the ecosystem above it.

local advise = require "advice"
local inventory = require "inventory"
local sightings = require "sightings"
local skeletons = require "skeletons"

---The most fossils in the collection. Beyond that, the one that was found first is forgotten.
local LIMIT = 120

tile "fossil" {
  extends = "stone",
  category = "ores",
  image = "fossil_rock.png",
  hardness = 3,
  drops = "stone",
}

item "fossil" {
  doc = "All that is left of a race. Use it to see your collection.",
  icon = "fossil.png",
  on_use = function()
    ui.open("fossils")
  end,
}

component "palaeontologist" {
  doc = "The player has dug at a fossil.",
  fields = {
    digging = { type = "boolean", doc = "A fossil is being dug, in the cell at `x`, `y`." },
    x = { type = "integer" },
    y = { type = "integer" },
    found = {
      type = "table",
      doc = "The collection: entries of `life.extinctions`, oldest find first.",
    },
  },
}

event "fossil_found" { doc = "{ by }: the player has dug up the fossil of a race that died out." }

patch.species "animal" { skeleton = skeletons.animal }
patch.species "fish" { skeleton = skeletons.fish }
patch.species "bird" { skeleton = skeletons.bird }
patch.species "crawler" { skeleton = skeletons.crawler }

---@param line table an entry of `life.extinctions`
---@return string
local function key_of(line)
  return ("%s %d %.2f %.1f"):format(line.species, line.race, line.day, line.x)
end

---The extinction to unearth at x: a new one before one that is known, a true line before a lone
---stray, and then the one that ended nearest.
---@param x number
---@param found table[]
---@return table? line
---@return boolean is_new
local function unearth(x, found)
  local known, best, least = {}, nil, math.huge
  for _, line in ipairs(found) do
    known[key_of(line)] = true
  end
  for name, species in pairs(defs.species) do
    for _, line in ipairs(species.skeleton and life.extinctions(name, x) or {}) do
      local rank = math.abs(line.x - x)
        + (line.peak < 2 and 1e5 or 0)
        + (known[key_of(line)] and 1e6 or 0)
      if rank < least then
        best, least = line, rank
      end
    end
  end
  return best, best ~= nil and not known[key_of(best)]
end

---@param e Entity
---@param x integer
---@param y integer
local function collect(e, x, y)
  local found = e.palaeontologist.found
  local line, is_new = unearth(x, found)
  if not line then
    return advise(e, tr.mark("Only common bones. No race has died out here yet"))
  end
  local name = sightings.race(line.species, line.race)
  if is_new then
    local all = {}
    for i = #found < LIMIT and 1 or 2, #found do
      all[#all + 1] = found[i]
    end
    all[#all + 1] = line
    e.palaeontologist.found = all
    sound.play("goal")
  end
  inventory.give(e, "fossil", 1, x + 0.25, y + 0.25)
  advise(
    e,
    is_new and tr("A fossil of the lost {race}! Use it to see it", { race = name })
      or tr("The {race} again. You have all the lost races here", { race = name })
  )
  world.emit("fossil_found", { by = e })
end

processor "find_fossils" {
  doc = "Notes a fossil that is being dug, and collects it in the tick in which it breaks.",
  after = "work",
  query = { "worker", "inventory" },
  each = function(e)
    local worker, hunter = e.worker, e.palaeontologist
    local dug = hunter and hunter.digging and not world.tile(hunter.x, hunter.y)
    if dug then
      collect(e, hunter.x, hunter.y)
    end
    if worker.job == "dig" and world.tile(worker.x, worker.y) == "fossil" then
      e.palaeontologist = { digging = true, x = worker.x, y = worker.y }
    elseif hunter and hunter.digging then
      hunter.digging = false
    end
  end,
}
