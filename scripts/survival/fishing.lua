-- The fishing rod and its float. A fish of the ecosystem swims to the bait, nibbles, and bites.

local advise = require "advice"
local blocks = require "blocks"
local boats = require "boats"
local fishing = require "fishing"
local health = require "health"
local inventory = require "inventory"

---In tiles: from how far a fish notices the bait.
local SCENT = 10

---The hook sinks this many tiles a second until a fish notices it, and this deep at most.
local SINKING, DEEPEST = 1.2, 28

---The chance, each second, that the keenest of fish comes to a bait that it has noticed.
local APPETITE = 0.5

---In seconds: a fish gives up a bait that it has not reached by then; and with no fish about, the
---player is told so.
local PATIENCE, BARREN = 12, 25

---The seconds between two nibbles, and the chance that the next is the bite.
local NIBBLE, BITING = 0.8, 0.45

---In tiles: how far the float dips at a nibble, and dives at a bite.
local DIP, DIVE = 0.12, 0.55

component "float" {
  doc = "A fishing float.",
  fields = {
    angler = { type = "entity" },
    hook = { type = "entity", doc = "What fish swim to. It is made when the float is afloat." },
    fish = { type = "entity", doc = "The fish that has been lured." },
    state = { type = "enum", values = { "flying", "waiting", "luring", "nibbling", "biting" } },
    seconds = { type = "number", min = 0, unit = "s", doc = "In this state, or since a nibble." },
  },
}

component "angler" {
  doc = "The player has fished.",
  fields = {
    float = { type = "entity" },
    records = { type = "table", doc = "The longest catch of each race, in centimetres." },
    catch = { type = "table", doc = "The last: `genes`, `race`, `growth`, `length` and `best`." },
    landed = { type = "integer", doc = "The tick of the last catch." },
  },
}

event "fish_caught" { doc = "{ by, genes }: the player has landed a fish with a rod." }

assemblage "float" {
  size = { w = 0.3, h = 0.4 },
  velocity = {},
  gravity = {},
  body = {},
  sprite = { image = "float.png", layer = 52 },
  float = {},
}

assemblage "hook" { size = { w = 0.3, h = 0.3 }, sprite = { image = "hook.png", layer = 52 } }

item "fishing_rod" {
  doc = "Click to cast, and again when the float dives.",
  icon = "fishing_rod.png",
  stack = 1,
  on_release = fishing.cast,
}

recipe "fishing_rod" {
  needs = { stick = 4, leaves = 3 },
  makes = { fishing_rod = 1 },
  priority = 88.5,
}

sound "plop" { file = "plop.wav", pitch_spread = 0.1 }
sound "nibble" { file = "plop.wav", pitch = 1.7, volume = 0.4 }
sound "reel" { file = "reel.wav" }

---Sinks the bait, and each second gives the fish near it a chance to take an interest.
---@param e Entity a float
---@param dt number
local function wait(e, dt)
  local line = e.float
  local at = line.hook.position
  local under = at.y - 0.3
  if
    e.position.y - at.y < DEEPEST
    and world.liquid(at.x, under)
    and not blocks.is_solid(at.x, under)
  then
    at.y = at.y - SINKING * dt
  end
  if line.seconds % 1 >= dt or line.seconds < 1 then
    return
  end
  local around =
    world.overlapping(at.x - SCENT, at.y - SCENT, 2 * SCENT, 2 * SCENT, "gills", "errand")
  for _, fish in ipairs(around) do
    local organism = fish.organism
    local willing = organism.species == "fish" and organism.memory.wary == 0
    if willing and math.random() < APPETITE * fishing.keenness(organism.genes) then
      fish.errand.leader = line.hook
      e.float = { fish = fish, state = "luring", seconds = 0 }
      return
    end
  end
  if not around[1] and line.seconds // 1 == BARREN then
    advise(line.angler, tr.mark("There seem to be no fish here"))
  end
end

---@param e Entity a float
---@param fish Entity
local function play_fish(e, fish)
  local line = e.float
  local near = fish.errand.target == line.hook and (fish.errand.arrived or line.state ~= "luring")
  if line.state == "luring" and near then
    e.float = { state = "nibbling", seconds = 0 }
    sound.play("nibble", e)
  elseif line.state == "luring" then
    if line.seconds > PATIENCE then
      fishing.scare(e)
    end
  elseif not near then
    fishing.scare(e)
  elseif line.state == "nibbling" and line.seconds > NIBBLE then
    local bites = math.random() < BITING
    e.float = { state = bites and "biting" or "nibbling", seconds = 0 }
    sound.play(bites and "plop" or "nibble", e)
    particles.emit(bites and "spray" or "wake", e)
  elseif line.state == "biting" and line.seconds > fishing.window(fish.organism.genes) then
    advise(line.angler, tr.mark("It got away"))
    fishing.scare(e)
  end
end

---@param e Entity a float
---@return boolean
local function is_held(e)
  local angler = e.float.angler
  return angler ~= nil
    and world.alive(angler)
    and angler.angler.float == e
    and not health.is_dead(angler)
    and inventory.chosen(angler) == "fishing_rod"
    and math.abs(angler.position.x - e.position.x) < 1.6 * fishing.RANGE
    and math.abs(angler.position.y - e.position.y) < 1.6 * fishing.RANGE
end

---@param e Entity a float
---@param level number of the water
local function bob(e, level)
  local line, at = e.float, e.position
  local dip = line.state == "biting" and DIVE
    or line.state == "nibbling" and line.seconds < 0.15 and DIP
    or 0
  local drift = line.state == "waiting" and world.current(at.x + 0.15, level - 0.1) or 0
  e.velocity = { x = drift / 2, y = (level - 0.2 - dip - at.y) * 20 }
  line.hook.position.x = at.x
end

processor "angle" {
  after = "work",
  before = "physics",
  query = { "float", "position", "velocity", "body" },
  each = function(e, dt)
    local line, at = e.float, e.position
    if not is_held(e) then
      return fishing.reel_in(e)
    elseif line.angler.worker.job == "charge" then
      -- The strike is at the press, and its release must not cast again.
      line.angler.worker.job, line.angler.worker.charging = "none", nil
      return fishing.strike(e)
    end
    local level = boats.level(at.x + 0.15, at.y)
    if line.state == "flying" and level then
      local hook = world.spawn("hook", at.x, at.y - 0.1)
      e.gravity, e.float = nil, { hook = hook, state = "waiting", seconds = 0 }
      particles.emit("wake", at.x + 0.15, level)
      sound.play("plop", e)
    elseif not level or not world.alive(line.hook) then
      if e.body.on_ground or line.state ~= "flying" then
        fishing.reel_in(e)
      end
      return
    end
    line = e.float
    line.seconds = line.seconds + dt
    bob(e, level)
    if line.state == "waiting" then
      wait(e, dt)
    elseif line.fish and world.alive(line.fish) then
      play_fish(e, line.fish)
    else
      fishing.scare(e)
    end
  end,
}
