-- The effects, and venom: the item, and the serpents that have it.

local effects = require "effects"
local husbandry = require "husbandry"
local inventory = require "inventory"

local BITE_SECONDS, COATING_SECONDS = 5, 120

effect "poison" {
  doc = "Takes 2 health a second. Milk or a glowcap cures it.",
  title = "Poisoned",
  icon = "poison.png",
  color = "#b9e26a",
  particles = "poison_bubbles",
  harm = 2,
}

effect "burning" {
  doc = "Takes 3 health a second. Water puts it out.",
  title = "Burning",
  icon = "burning.png",
  color = "#ff8669",
  particles = "flames",
  harm = 3,
  fiery = true,
}

effect "warmth" {
  doc = "You feel up to 20° warmer.",
  title = "Warmed",
  icon = "warmth.png",
  color = "#f5a330",
  warmth = 20,
}

effect "haste" {
  doc = "You move half as fast again.",
  title = "Hastened",
  icon = "haste.png",
  color = "#9cd7f2",
  particles = "glints",
  haste = 1,
}

effect "venom" {
  doc = "Your blows poison what they hit.",
  title = "Venomous",
  icon = "venom.png",
  color = "#74c24d",
  inflicts = { poison = 15 },
}

particles "poison_bubbles" {
  extends = "chips",
  colors = { "#b9e26a", "#74c24d" },
  count = 3,
  speed = 1.5,
  gravity = -4,
  lifetime = 0.7,
}

particles "flames" {
  animation = "vapour",
  colors = { "#ffd84fe0", "#f5a330e0", "#f05249e0" },
  count = 7,
  speed = 1.2,
  radius = 0.6,
  gravity = -5,
  lifetime = 0.8,
}

animation "glint" { image = "glint.png", frames = 4, fps = 8 }

particles "glints" { animation = "glint", count = 1, speed = 0.2, radius = 0.7, lifetime = 0.5 }

item "venom" {
  doc = "Use it, and your blows poison for two minutes.",
  icon = "venom.png",
  stack = 10,
  on_use = function(user)
    inventory.take(user, user.inventory.chosen, 1)
    effects.apply(user, "venom", COATING_SECONDS)
    sound.play("wear", user)
  end,
}

---Venom plays no part in fights between wild animals, which must end the same near and far.
---@param bite function
---@param e Entity
---@param victim Entity
---@param harm number
local function envenom(bite, e, victim, harm)
  local wild = victim.organism and not victim.organism.tame and not e.organism.tame
  local spared = wild or victim.fighter and victim.fighter.safe > 0
  bite(e, victim, harm)
  if husbandry.is_venomous(e.organism.genes) and not spared and world.alive(victim) then
    effects.apply(victim, "poison", BITE_SECONDS)
  end
end

patch.species "prowler" { on_bite = wrap(envenom) }

patch.species "animal" {
  on_bite = wrap(envenom),
  on_death = wrap(function(die, e, cause)
    if cause == "harm" and husbandry.is_venomous(e.organism.genes) then
      inventory.drop("venom", 1, e.position.x, e.position.y + 0.25)
    end
    die(e, cause)
  end),
}
