-- The rules of fishing: which fish bite, what a catch gives, and casting and reeling in.

local advise = require "advice"
local creatures = require "creatures"
local inventory = require "inventory"

local fishing = {
  ---In tiles: the longest cast.
  RANGE = 14,
}

---A catch gives a portion, and one more for each so many centimetres.
local PORTION = 30

---In seconds: how long the float is in the air.
local FLIGHT = 0.6

---@param genes Genes
---@return number keenness from 0 to 1: how readily a fish comes to a bait
function fishing.keenness(genes)
  return (0.15 + 0.85 * genes.boldness) * (0.25 + 0.0075 * genes.size)
end

---@param genes Genes
---@return number seconds for which a fish holds the bait
function fishing.window(genes)
  return 1 - 0.0045 * genes.speed
end

---@param organism Component.organism
---@return integer centimetres
function fishing.length(organism)
  return math.floor(organism.genes.length * creatures.growth(organism))
end

---@param organism Component.organism
---@return integer count of the item "fish"
function fishing.portions(organism)
  return 1 + fishing.length(organism) // PORTION
end

---@param race integer
---@return integer? centimetres of the longest fish of that race that the player has caught
function fishing.record(race)
  local player = world.query("angler")[1]
  return player and player.angler.records[tostring(race)]
end

---@param e Entity
---@return number x of the tip of the rod
---@return number y
function fishing.tip(e)
  local way = e.facing.direction == "left" and -1 or 1
  return e.position.x + e.size.w / 2 + 0.62 * way, e.position.y + e.sprite.offset_y + 0.85
end

---The `on_release` of a rod: throws the float to the pointer, or as far toward it as it goes.
---@param user Entity
function fishing.cast(user)
  local aim_x, aim_y = input.aim()
  if user.angler and world.alive(user.angler.float) then
    return
  end
  user.facing.direction = aim_x < user.position.x + user.size.w / 2 and "left" or "right"
  local x, y = user.position.x + user.size.w / 2, user.position.y + 1
  local dx = math.max(-fishing.RANGE, math.min(aim_x - x, fishing.RANGE))
  local dy = math.max(-1.5, math.min(aim_y - y, 3))
  local float = world.spawn("float", x - 0.15, y, {
    velocity = { x = dx / FLIGHT, y = dy / FLIGHT + defs.game.survival.gravity * FLIGHT / 2 },
    float = { angler = user },
  })
  user.angler = { float = float }
  sound.play("swing", user)
end

---The fish that is at the bait, or on its way there, loses interest and is wary for a while.
---@param float Entity
function fishing.scare(float)
  local fish = float.float.fish
  if fish and world.alive(fish) then
    fish.errand.leader, fish.organism.memory = nil, { wary = 1 }
  end
  float.float.fish, float.float.state, float.float.seconds = nil, "waiting", 0
end

---@param float Entity
function fishing.reel_in(float)
  fishing.scare(float)
  if world.alive(float.float.hook) then
    world.destroy(float.float.hook)
  end
  world.destroy(float)
end

---Takes the fish out of its population.
---@param angler Entity
---@param fish Entity
local function land(angler, fish)
  local organism, records = fish.organism, {}
  local genes, race, length = organism.genes, organism.race, fishing.length(organism)
  for key, longest in pairs(angler.angler.records) do
    records[key] = longest
  end
  local best = length > (records[tostring(race)] or 0)
  records[tostring(race)] = best and length or records[tostring(race)]
  angler.angler = {
    records = records,
    landed = world.tick(),
    catch = {
      genes = genes,
      race = race,
      growth = creatures.growth(organism),
      length = length,
      best = best,
    },
  }
  inventory.give(angler, "fish", fishing.portions(organism))
  sound.play("pick_up", angler)
  world.destroy(fish)
  world.emit("fish_caught", { by = angler, genes = genes })
end

---Pulls the line in, with the fish if one is biting.
---@param float Entity
function fishing.strike(float)
  local line = float.float
  if line.state == "biting" and world.alive(line.fish) then
    particles.emit("spray", float)
    sound.play("splash", float)
    land(line.angler, line.fish)
  elseif line.state == "nibbling" then
    advise(line.angler, tr.mark("Too soon. Wait for the float to dive"))
  end
  sound.play("reel", line.angler)
  fishing.reel_in(float)
end

return fishing
