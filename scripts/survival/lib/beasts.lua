-- Calls, dismisses and buries the great beasts. beasts.lua runs their fights.

local beast_forms = require "beast_forms"
local beast_lines = require "beast_lines"
local beast_shape = require "beast_shape"
local calendar = require "calendar"
local inventory = require "inventory"
local motion = require "beast_motion"
local news = require "news"
local realms = require "realms"
local sightings = require "sightings"

local beasts = {}

---How far from the caller a beast appears, in tiles.
local ENTRANCE = 11

---What each rank above the first adds to a beast's health and to its harm, as shares.
local HEALTH_A_RANK, HARM_A_RANK = 0.6, 0.3

---@class SlainBeast
---@field realm Realm
---@field name string
---@field title string
---@field looks table
---@field rank integer
---@field day integer

---@return Entity? beast the one that is abroad
function beasts.abroad()
  return world.query("beast", "position")[1]
end

---@param realm? Realm
---@return SlainBeast[] slain of that realm, or of all; the earliest first
function beasts.slain(realm)
  local slain = {}
  for _, one in ipairs(world.root.saga.slain) do
    slain[#slain + 1] = (not realm or one.realm == realm) and one or nil
  end
  return slain
end

---Until the ending every beast has rank 1. After it, each is a rank above the last of its realm.
---@param realm Realm
---@return integer
local function rank_of(realm)
  local slain = beasts.slain(realm)
  return world.root.saga.ended > 0 and (slain[1] and slain[#slain].rank or 1) + 1 or 1
end

---@param gene number from 0 to 100
---@param spread number
---@return number factor within `spread` of 1
local function by_gene(gene, spread)
  return 1 + spread * (gene / 50 - 1)
end

---@param realm Realm
---@param line? BeastLine nil if none is waiting
local function set_waiting(realm, line)
  local waiting = {}
  for _, name in ipairs(realms.ORDER) do
    waiting[name] = world.root.saga.waiting[name]
  end
  waiting[realm] = line
  world.root.saga.waiting = waiting
end

---Brings a beast of a line to the player.
---@param realm Realm
---@param line BeastLine
---@param player Entity
---@return Entity
function beasts.raise(realm, line, player)
  local base, form, rank = realms[realm], beast_forms.of(realm, line), rank_of(realm)
  local parts, w, h = beast_shape.shape(realm, form.looks)
  local most = math.floor(base.health * by_gene(form.bulk, 0.2) * (1 + HEALTH_A_RANK * (rank - 1)))
  local way = player.facing and player.facing.direction == "left" and -1 or 1
  local x, y = motion.middle(player) + way * ENTRANCE, player.position.y
  y = realm == "sea" and y + 1 or motion.floor(x, y + 1, realm == "land" and 14 or 3) - h - 1
  local race = sightings.race(line.species, line.race)
  local e = world.spawn("great_beast", x - w / 2, y, {
    size = { w = w, h = h },
    figure = { parts = parts, layer = -2 },
    lamp = { color = realm == "deep" and "#ffc890" or "#c8c8d8" },
    health = { most = most, value = most },
    beast = {
      realm = realm,
      name = beast_forms.name(line),
      title = rank > 1 and tr("Elder {race}", { race = race })
        or tr("Great {race}", { race = race }),
      looks = form.looks,
      rank = rank,
      harm = base.harm * by_gene(form.might, 0.2) * (1 + HARM_A_RANK * (rank - 1)),
      speed = base.speed * by_gene(form.pace, 0.25),
      quickness = by_gene(form.pace, 0.08),
      moves = form.moves,
      effect = form.effect,
      color = (form.effect == "poison" and realms.land or form.effect and base or realms.sea).color,
      way = -way,
      seen = world.tick(),
    },
  })
  world.emit("beast_called", { beast = e })
  return e
end

---Calls the beast of a realm. One that was called and never slain comes again.
---@param realm Realm
---@param player Entity
---@return Entity? beast nil if its species does not live in this ecosystem
function beasts.call(realm, player)
  local line = world.root.saga.waiting[realm]
    or beast_lines.find(realms[realm].species, player.position.x)
  if not line then
    return nil
  end
  set_waiting(realm, line)
  return beasts.raise(realm, line, player)
end

---@param e Entity
local function remove(e)
  for _, menace in ipairs(world.query("menace")) do
    world.destroy(menace)
  end
  world.destroy(e)
end

---Ends a fight that nobody has won.
---@param e Entity
function beasts.dismiss(e)
  local beast = e.beast
  local text = beast.unbidden and tr.mark("It will be back next winter.")
    or tr.mark("Its altar will call it again, with no new offering.")
  local realm = realms[beast.realm]
  news.tell({
    title = tr("{name} goes", { name = beast.name }),
    text = text,
    icon = "paw.png",
    color = realm.color,
  })
  particles.emit("beast_dust", e)
  remove(e)
end

---Records a beast's death, and gives the player what it leaves.
---@param e Entity
---@param player Entity
function beasts.bury(e, player)
  local beast, slain = e.beast, beasts.slain()
  local name, realm = beast.realm, realms[beast.realm]
  if not beasts.slain(name)[1] or inventory.count(player, realm.trophy) == 0 then
    inventory.give(player, realm.trophy, 1)
  end
  inventory.give(player, realm.heart, 1)
  for item, count in pairs(beast.rank > 1 and world.loot("elder_beast") or {}) do
    inventory.give(player, item, count * (beast.rank - 1))
  end
  slain[#slain + 1] = {
    realm = name,
    name = beast.name,
    title = beast.title,
    looks = beast.looks,
    rank = beast.rank,
    day = calendar.now().days,
  }
  world.root.saga.slain = slain
  if not beast.unbidden then
    set_waiting(name, nil)
  end
  news.tell({
    title = tr("{name} falls", { name = beast.name }),
    text = world.root.saga.ended > 0 and tr.mark("Eat its heart, and grow stronger.")
      or tr.mark("Set its heart in a Wildmark stone."),
    icon = realm.heart .. ".png",
    color = realm.color,
  })
  remove(e)
  world.emit("beast_slain", { realm = name, by = player })
end

return beasts
