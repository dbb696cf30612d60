-- What a tame animal can be used for, the genes that each use takes, and the items that go with it.

local advise = require "advice"
local animal_shape = require "animal_shape"
local husbandry = require "husbandry"
local inventory = require "inventory"
local riding = require "riding"

---In days.
local WOOL_GROWS = 1

---The energy that a bucket of milk takes from the animal. Fed back to it, the milk gives no more.
local MILK_COSTS = 30

local FEATS = { wings = tr(", glides"), fins = tr(", swims") }

---@param genes Genes
---@return integer
local function slots(genes)
  return 5 + math.floor((genes.strength - 45) / 3.5)
end

---@param genes Genes
---@return integer
local function fleece(genes)
  return math.floor(genes.cold_resistance / 10) - 3
end

---@param genes Genes
---@return number hours between two buckets
local function milk_hours(genes)
  return math.ceil(44 - 0.4 * genes.fertility)
end

---@param reason string
---@return fun(genes: Genes): string?
local function no_serpents(reason)
  return function(genes)
    return husbandry.is_serpent(genes) and reason or nil
  end
end

---@param what string
---@param day? number
---@return string? reason nil once that day has come
local function wait_for(what, day)
  local hours = ((day or 0) - world.root.ecology.day) * 24
  return hours > 0
      and tr("More {item} in {hours} h", { item = tr.name("item", what), hours = math.ceil(hours) })
    or nil
end

patch.genome "animal" { derived = { riding_speed = husbandry.RIDING_SPEED } }

animal_use "mount" {
  order = 10,
  title = "Mount",
  doc = "Saddle it, and press {up} beside it. You run at 7.5.",
  icon = "saddle.png",
  needs = { strength = 30, speed = 0, jump = 0 },
  worth = function(genes)
    local speed, feat = husbandry.riding_speed(genes), FEATS[animal_shape.limbs(genes)] or ""
    local values = { speed = ("%.1f"):format(speed), height = ("%.1f"):format(riding.jump(genes)) }
    return tr("Rides at {speed}, jumps {height}", values) .. tr(feat)
  end,
  tool = "saddle",
  verb = "saddle",
  waits = function(e)
    return e.livestock and e.livestock.saddled and tr.mark("It has a saddle") or nil
  end,
  on_use = function(player, e)
    inventory.take(player, player.inventory.chosen, 1)
    husbandry.change(e, { saddled = true })
    sound.play("wear", e)
    advise(player, tr.mark("Stand beside it, and press {up} to ride"))
  end,
}

animal_use "pack" {
  order = 20,
  title = "Pack",
  doc = "Give it a saddlebag. {whistle} makes it follow, or stay.",
  icon = "saddlebag.png",
  needs = { strength = 45 },
  refuses = no_serpents(tr.mark("A bag slides off a serpent")),
  worth = function(genes)
    return tr.plural("Carries {count} stack", "Carries {count} stacks", slots(genes))
  end,
  tool = "saddlebag",
  verb = "put the bag on",
  waits = function(e)
    return e.livestock and e.livestock.packed and tr.mark("It has a saddlebag") or nil
  end,
  on_use = function(player, e)
    inventory.take(player, player.inventory.chosen, 1)
    e.inventory = { size = slots(e.organism.genes), container = "saddlebag" }
    husbandry.change(e, { packed = true })
    husbandry.call(e, player)
    sound.play("wear", e)
    advise(player, tr.mark("It will follow you. {use_item} opens its bag"))
  end,
}

animal_use "guard" {
  order = 30,
  title = "Guard",
  doc = "It fights whatever attacks you or the herd nearby.",
  icon = "shield.png",
  needs = { boldness = 0.5, strength = 40 },
  worth = function(genes)
    local bite = genes.strength < 70 and tr("Bites") or tr("Bites hard")
    return bite .. (husbandry.is_venomous(genes) and tr(", with venom") or "")
  end,
}

animal_use "wool" {
  order = 40,
  title = "Wool",
  doc = "Use shears on it. Wool makes the best of coats.",
  icon = "wool.png",
  needs = { cold_resistance = 40 },
  worth = function(genes)
    return tr("Gives {count} wool a day", { count = fleece(genes) })
  end,
  tool = "shears",
  verb = "shear",
  waits = function(e)
    return wait_for("wool", e.livestock and e.livestock.wool_day)
  end,
  on_use = function(player, e)
    inventory.give(player, "wool", fleece(e.organism.genes))
    husbandry.change(e, { shorn = true, wool_day = world.root.ecology.day + WOOL_GROWS })
    particles.emit("puff", e)
    sound.play("swing", e)
  end,
}

animal_use "milk" {
  order = 50,
  title = "Milk",
  doc = "Use a bucket on it. Milk warms, and cures poison.",
  icon = "milk.png",
  needs = { fertility = 50 },
  refuses = no_serpents(tr.mark("A serpent has no milk")),
  worth = function(genes)
    return tr("Gives milk every {hours} hours", { hours = milk_hours(genes) })
  end,
  tool = "bucket",
  verb = "milk",
  waits = function(e)
    return wait_for("milk", e.livestock and e.livestock.milk_day)
      or e.organism.energy < MILK_COSTS and tr.mark("It is too hungry to give milk")
      or nil
  end,
  on_use = function(player, e)
    inventory.exchange(player, "milk")
    e.organism.energy = e.organism.energy - MILK_COSTS
    e.livestock = { milk_day = world.root.ecology.day + milk_hours(e.organism.genes) / 24 }
    sound.play("splash", e)
  end,
}

container "saddlebag" {}

item "saddle" { doc = "Use it on a tame animal, to ride it.", icon = "saddle.png", stack = 5 }
item "saddlebag" { doc = "Use it on a strong tame animal.", icon = "saddlebag.png", stack = 5 }
item "shears" { doc = "Use them on a tame animal with fur.", icon = "shears.png", stack = 1 }
item "wool" { doc = "For a wool coat.", icon = "wool.png" }

item "milk" {
  doc = "Cures poison, and warms you for 3 minutes. Drink it for 15 energy.",
  icon = "milk.png",
  stack = 1,
  feeds = 15,
  heals = 10,
  effects = { warmth = 180 },
  cures = "poison",
  empties_to = "bucket",
}
