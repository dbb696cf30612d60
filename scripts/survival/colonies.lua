-- Where the player meets dens and colonies: robbing their stores, and keeping a colony.

local advise = require "advice"
local colonies = require "colonies"
local inventory = require "inventory"

---How many items a handful of a store is, at most, and how near the player must be to take it.
local HANDFUL, ARMS_LENGTH = 5, 2.5

local HEAPS = 4

component "colonist" { doc = "A member of a colony, which all turn on whoever hurts one." }

component "larder" {
  doc = "The store of a `nest`, which the player can take from, or add food to.",
  fields = {
    item = { type = "item", doc = "What the player gets from it." },
    energy = { default = 1, min = 0.01, doc = "The stores that each such item takes." },
  },
}

item "nectar" {
  doc = "From a delvers' nest. Eat it for 14 energy. Heals.",
  icon = "nectar.png",
  stack = 30,
  feeds = 14,
  heals = 8,
}

item "delver_queen" {
  doc = "A young queen. Let her go on level grass, and she will found a tame colony there.",
  icon = "queen_in_jar.png",
  stack = 5,
  on_use = function(user, x, y)
    if (defs.tile[world.tile(x, y) or ""] or {}).solid then
      return advise(user, tr.mark("Let her go in the open"))
    end
    inventory.take(user, user.inventory.chosen, 1)
    world.spawn("delver", x, y, { organism = { tame = true } })
    sound.play("chitter", user)
  end,
}

processor "heap_stores" {
  run = function()
    for _, e in ipairs(world.tick() % 30 == 0 and world.query("larder", "nest", "sprite") or {}) do
      local items = e.nest.stores / e.larder.energy
      local heap = math.min(math.ceil(math.sqrt(items // 1)), HEAPS)
      e.sprite.animation = heap > 0 and "hoard_" .. heap or "bedding"
      e.sprite.color = (e.nest.dug == 1 or heap > 0) and "#ffffffff" or "#ffffff00"
    end
  end,
}

---@param player Entity
---@param e Entity a larder
---@param item? table in the player's hand
local function visit_larder(player, e, item)
  local nest, larder = e.nest, e.larder
  local dx, dy = e.position.x - player.position.x, e.position.y - player.position.y
  local count = math.min(nest.stores // larder.energy, HANDFUL) // 1
  if dx * dx + dy * dy > ARMS_LENGTH * ARMS_LENGTH then
    advise(player, tr.mark("Dig down to it"))
  elseif item and item.feeds > 0 and item ~= defs.item[larder.item] then
    inventory.take(player, player.inventory.chosen, 1)
    nest.stores = nest.stores + item.feeds
    sound.play("pick_up", e)
  elseif count == 0 then
    advise(player, tr.mark("Next to nothing is stored here"))
  else
    nest.stores = nest.stores - count * larder.energy
    inventory.give(player, larder.item, math.tointeger(count) or 1)
    sound.play("pick_up", e)
    colonies.anger(nest.id)
  end
end

---@param player Entity
---@param e Entity a colonist
---@param item? table in the player's hand
local function visit_colonist(player, e, item)
  local organism = e.organism
  local is_queen = organism.memory.queen == 1 and organism.age >= organism.laws.maturity
  if is_queen and organism.memory.founded == 0 then
    inventory.give(player, "delver_queen", 1)
    world.destroy(e)
  elseif not is_queen then
    advise(player, tr.mark("Catch a winged queen, or feed a queen, to keep a colony"))
  elseif not item or item.feeds == 0 then
    advise(player, tr.mark("She would take food from your hand"))
  else
    inventory.take(player, player.inventory.chosen, 1)
    organism.energy = organism.laws.stomach
    for _, member in ipairs(colonies.members(organism.nest)) do
      member.organism.tame = true
      particles.emit("fondness", member)
    end
    advise(player, tr.mark("The colony will let you take its nectar"))
  end
end

handler "visit_colony" {
  event = "offered",
  run = function(offer)
    local e, item = offer.to, defs.item[offer.item or ""]
    if not world.alive(e) then
      return
    elseif e.larder and e.nest then
      visit_larder(offer.by, e, item)
    elseif e.colonist and e.organism and e.organism.id ~= 0 then
      visit_colonist(offer.by, e, item)
    end
  end,
}

handler "anger_colony" {
  event = "hurt",
  run = function(blow)
    local e = blow.who
    if world.alive(e) and e.colonist and e.organism and world.alive(blow.by) and blow.by.quarry then
      colonies.anger(e.organism.nest)
    end
  end,
}
