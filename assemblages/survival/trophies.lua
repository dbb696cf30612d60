-- The offerings that call the great beasts, and the hearts and trophies that they leave.

local advise = require "advice"
local inventory = require "inventory"

---After the ending, eating a heart adds this much to the player's most health, up to MOST_HEALTH.
local HEARTY, MOST_HEALTH = 20, 200

---@param name string
---@param where string
---@param needs table<string, integer>
local function offering(name, where, needs)
  local doc = ("Offer it at the altar %s, to call a great beast."):format(where)
  item(name) { doc = doc, icon = name .. ".png", stack = 5 }
  recipe(name) { needs = needs, makes = { [name] = 1 }, priority = -1 }
end

offering("wild_offering", "of the standing stones", { cooked_meat = 3, berries = 6, gold_bar = 1 })
offering("tide_offering", "of a sunken temple", { fish = 4, glowstone = 2, crystal = 1 })
offering("ember_offering", "of a heart shrine", { ember_bar = 1, crystal = 2, cooked_meat = 2 })

---@param user Entity
local function eat_heart(user)
  if world.root.saga.ended == 0 then
    return advise(user, tr.mark("Set it in a Wildmark stone"))
  elseif user.health.most >= MOST_HEALTH then
    return advise(user, tr.mark("You can grow no stronger"))
  end
  inventory.take(user, user.inventory.chosen, 1)
  local most = math.min(user.health.most + HEARTY, MOST_HEALTH)
  user.health = { most = most, value = most }
  particles.emit("beast_glory", user)
  sound.play("eat", user)
end

for _, realm in ipairs({ "land", "sea", "deep" }) do
  item(realm .. "_heart") {
    doc = "Set it in a Wildmark stone. Once all three are set, eat one for more health.",
    icon = realm .. "_heart.png",
    stack = 10,
    fireproof = true,
    on_use = eat_heart,
  }
end

item "beast_mantle" {
  extends = "wool_coat",
  doc = "Safe from -55° to 38°, and tougher than armour.",
  icon = "beast_mantle.png",
  defence = 2.4,
  low = -58,
  high = 2,
}

item "tide_pearl" {
  doc = "While you carry it, you breathe under water.",
  icon = "tide_pearl.png",
  stack = 1,
}

processor "tide_pearl" {
  query = { "breath", "inventory" },
  each = function(e)
    if e.breath.left < e.breath.most and inventory.count(e, "tide_pearl") > 0 then
      e.breath.left = e.breath.most
    end
  end,
  after = "breathe",
}

item "deep_fang" {
  extends = "ember_sword",
  doc = "Strikes 12 times as hard as a fist, and burns.",
  icon = "deep_fang.png",
  strength = 12,
}

loot "elder_beast" {
  rolls = 3,
  items = {
    gold_bar = { weight = 3, count = 2, most = 4 },
    diamond = { weight = 2, count = 1, most = 3 },
    ember_bar = { weight = 1, count = 1, most = 2 },
  },
}
