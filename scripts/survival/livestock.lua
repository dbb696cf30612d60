-- Keeping tame animals: putting them to use, taking their gear off, calling them, and guarding.
-- The uses themselves are in assemblages/survival/animal_uses.lua.

local advise = require "advice"
local animals = require "animals"
local husbandry = require "husbandry"
local inventory = require "inventory"
local sightings = require "sightings"

---In tiles: how far a whistle carries, a tame animal notices food in the hand, and a guard sees.
local EARSHOT, LURING, GUARDING = 20, 12, 16

---The player is warned while a follower is LAGGING tiles away, or up to LAG_BAND more.
local LAGGING, LAG_BAND = 40, 10

---The first follower stops at about FIRST_GAP tiles, and each of the next SPACING further away.
local FIRST_GAP, SPACING, PLACES = 2.7, 1, 5

local TICKS_BETWEEN_LOOKS = 30

component "livestock" {
  doc = "What the player has put on a tame animal, taken from it, and told it to do.",
  fields = {
    saddled = false,
    packed = { type = "boolean", doc = "It wears a saddlebag, which is its `inventory`." },
    shorn = false,
    wool_day = { type = "number", doc = "The `ecology.day` by which its wool has grown back." },
    milk_day = { type = "number", doc = "The `ecology.day` from which it has milk again." },
    following = { type = "boolean", doc = "It follows the player, with or without food." },
  },
  on_remove = function(e)
    for field, item in pairs({ saddled = "saddle", packed = "saddlebag" }) do
      if e.livestock[field] and e.position then
        inventory.drop(item, 1, e.position.x + 0.1, e.position.y + 0.1)
      end
    end
  end,
}

event "animal_used" { doc = "{ use, animal, by }: the player has used a tool on an animal." }

handler "use_animal" {
  event = "offered",
  run = function(offer)
    local e = offer.to
    for name, use in pairs(world.alive(e) and e.errand and e.organism and defs.animal_use or {}) do
      if use == husbandry.use_of(defs.item[offer.item or ""]) then
        local refusal = husbandry.refusal(use, e)
        if refusal then
          return advise(offer.by, refusal)
        elseif use.on_use then
          use.on_use(offer.by, e)
        end
        world.emit("animal_used", { use = name, animal = e, by = offer.by })
      end
    end
  end,
}

event "unharnessed" { doc = "{ animal, by }: the player takes a saddle, or else a saddlebag, off." }

handler "unharness" {
  event = "unharnessed",
  run = function(taken)
    local e = taken.animal
    if e.livestock.saddled then
      husbandry.change(e, { saddled = false })
      inventory.give(taken.by, "saddle", 1)
    else
      husbandry.change(e, { packed = false })
      inventory.give(taken.by, "saddlebag", 1)
      e.inventory = nil
    end
    sound.play("wear", e)
  end,
}

processor "grow_wool" {
  run = function()
    local due = world.tick() % TICKS_BETWEEN_LOOKS == 0
    for _, e in ipairs(due and world.query("livestock", "organism") or {}) do
      if e.livestock.shorn and e.livestock.wool_day <= world.root.ecology.day then
        husbandry.change(e, { shorn = false })
      end
    end
  end,
}

---@param a Entity
---@param b Entity
---@return number
local function distance(a, b)
  local dx, dy = a.position.x - b.position.x, a.position.y - b.position.y
  return math.sqrt(dx * dx + dy * dy)
end

---@return Entity[] animals not those of a colony, which keep to their nest
local function tame_animals()
  local tame = {}
  for _, e in ipairs(world.query("errand", "organism", "position")) do
    tame[#tame + 1] = e.organism.tame and not e.colonist and e or nil
  end
  table.sort(tame, function(a, b)
    return a.organism.id < b.organism.id
  end)
  return tame
end

action "whistle" { doc = "Tells tame animals to follow, or to stay.", keys = { "f" } }

---The tame animal at the pointer, or else all that are within earshot.
---@param player Entity
---@return Entity[]
local function listeners(player)
  local pointed, heard = sightings.pointed_at(), {}
  for _, e in ipairs(tame_animals()) do
    if e == pointed then
      return { e }
    end
    heard[#heard + 1] = distance(e, player) < EARSHOT and e or nil
  end
  return heard
end

processor "whistle" {
  query = { "quarry", "controller", "position" },
  each = function(player)
    if not input.pressed("whistle") then
      return
    end
    local heard, follow = listeners(player), true
    if not heard[1] then
      return advise(player, tr.mark("No tame animal hears you"))
    end
    for _, e in ipairs(heard) do
      follow = follow and not (e.livestock and e.livestock.following)
    end
    for _, e in ipairs(heard) do
      husbandry.call(e, follow and player or nil)
    end
    local one = { name = sightings.name(heard[1].organism.id) }
    if not heard[2] then
      advise(
        player,
        follow and tr("{name} will follow you", one) or tr("{name} will stay here", one)
      )
    elseif follow then
      advise(
        player,
        tr.plural("{count} animal will follow you", "{count} animals will follow you", #heard)
      )
    else
      advise(
        player,
        tr.plural("{count} animal will stay here", "{count} animals will stay here", #heard)
      )
    end
    animals.call(heard[1])
  end,
}

processor "lure" {
  doc = "Tame animals follow a player who has called them or holds food, so they can be penned.",
  run = function()
    if world.tick() % TICKS_BETWEEN_LOOKS ~= 0 then
      return
    end
    local player = world.query("quarry", "inventory", "position")[1]
    local item = player and inventory.item(player, player.inventory.chosen)
    local led = 0
    for _, e in ipairs(tame_animals()) do
      local lured = item and item.feeds > 0 and math.abs(e.position.x - player.position.x) < LURING
      local called = player and e.livestock and e.livestock.following
      e.errand.leader = (lured or called) and player or nil
      led = led + (e.errand.leader and 1 or 0)
      local place = (led - 1) % PLACES
      if e.errand.leader and place > 0 then
        e.follower = { gap = FIRST_GAP + place * SPACING }
      else
        e.follower = nil
      end
      if called and (distance(e, player) - LAGGING) // LAG_BAND == 0 then
        advise(player, tr("{name} has fallen behind", { name = sightings.name(e.organism.id) }))
      end
    end
  end,
}

component "follower" {
  doc = "Followers stop one behind another, so that the player can point at each.",
  fields = { gap = { type = "number", min = 0, unit = "tiles", doc = "From its leader." } },
}

processor "line_up" {
  after = "life",
  before = "ride",
  query = { "follower", "errand", "position", "size", "body", "velocity" },
  each = function(e)
    local errand, leader = e.errand, e.errand.leader
    local following = errand.target == leader and errand.purpose == "follow"
    if leader and leader.size and following and e.body.on_ground and errand.stunned == 0 then
      local away = math.abs(e.position.x + e.size.w / 2 - leader.position.x - leader.size.w / 2)
      if away < e.follower.gap and math.abs(e.position.y - leader.position.y) < e.follower.gap then
        e.velocity = { x = 0, y = math.min(e.velocity.y, 0) }
      end
    end
  end,
}

---@param e Entity
---@return boolean kept it is the player, or a tame animal
local function is_kept(e)
  return e.controller ~= nil or e.errand ~= nil and e.organism ~= nil and e.organism.tame
end

---Sends in every idle guard that is near the victim.
---@param victim Entity
---@param foe Entity
local function defend(victim, foe)
  for _, e in ipairs(tame_animals()) do
    local organism = e.organism
    local idle = not organism.attacker and not (victim.rider and victim.rider.mount == e)
    local fit = husbandry.is_grown(organism) and husbandry.is_fit(organism.genes, "guard")
    if idle and fit and distance(e, victim) < GUARDING then
      organism.attacker = foe
    end
  end
end

---@param victim Entity
---@param foe Entity
local function warn(victim, foe)
  local player = victim.organism and world.query("quarry", "controller", "position")[1]
  if player and not victim.colonist and distance(player, victim) < LAGGING then
    local race = sightings.race(foe.organism.species, foe.organism.race)
    local name = sightings.name(victim.organism.id)
    advise(player, tr("A wild {race} is attacking {name}", { race = race, name = name }))
  end
end

processor "guard" {
  doc = "Guards go for a wild animal that comes to attack the player or the herd.",
  run = function()
    local due = world.tick() % TICKS_BETWEEN_LOOKS == 0
    for _, e in ipairs(due and world.query("errand", "organism", "position") or {}) do
      local victim = e.errand.purpose == "attack" and e.errand.target
      if victim and is_kept(victim) and not is_kept(e) and distance(e, victim) < GUARDING then
        defend(victim, e)
        warn(victim, e)
      end
    end
  end,
}

handler "avenge" {
  doc = "Guards go for anything else that hurts the player, such as a mod's monster.",
  event = "hurt",
  run = function(blow)
    local victim, foe = blow.who, blow.by
    local both = world.alive(victim) and world.alive(foe) and victim.position
    if both and is_kept(victim) and foe.health and not is_kept(foe) then
      defend(victim, foe)
    end
  end,
}
