-- Crawlers, which live in the caves.
--
-- Eyes, pigment, glow and feelers all cost energy. Eyes and pigment pay only in the glimmer near
-- the surface; a glow lures the gnats of the glowing caves; and below those, only feelers find
-- food. The deeper the cave, the more strength counts, and the more crawlers are hostile.

local animals = require "animals"
local crawler_shape = require "crawler_shape"
local creatures = require "creatures"

genome "crawler" {
  budget = { genes = { "strength", "speed", "shell", "fertility" } },
  traits = {
    eyes = { min = 0, max = 1 },
    pigment = { min = 0, max = 1 },
    glow = { min = 0, max = 1 },
    feelers = { min = 0, max = 1 },
  },
  mutation = { budget = 20, real = 0.4 },
}

behavior "lunge" {
  title = "Attacking",
  doc = "A crawler notices the player from as far as its eyes or its feelers reach.",
  target = "quarry",
  when = "hostile and adult and health_share > 0.3",
  score = "select(distance < 3 + 7 * max(eyes, feelers) or current and distance < 14, 5, 0)",
  act = "bite",
  pace = 1.3,
  patience = 8,
}

behavior "bite_back" {
  extends = "retaliate",
  when = "(hostile or strength > 60) and health_share > 0.3",
}

behavior "scuttle" {
  title = "Scuttling away",
  target = "attacker",
  score = "9",
  act = "avoid",
  within = 10,
  pace = 1.5,
}

behavior "shun_light" {
  extends = "scuttle",
  doc = "A blind crawler does not see the player coming.",
  target = "quarry",
  when = "not hostile",
  score = "select(distance < 6 * eyes, 3, 0)",
  pace = 1.1,
}

behavior "scavenge" {
  title = "Feeding",
  when = "peckish == 1",
  score = "2",
  seconds = 4,
  set = { energy = "energy + 3 * catch", crowd = "neighbours", peckish = "0" },
  sign = "spoil",
  sign_at_mouth = true,
  call = "chitter",
}

behavior "creep" { extends = "stroll", title = "Creeping", when = "random < 0.3", seconds = 8 }
behavior "lurk" { title = "Lurking", score = "0.5", seconds = 1, far_hours = 12 }

species "crawler" {
  genome = "crawler",
  moves = "walk",
  assemblage = "crawler",
  underground = { min = 16, max = 125 },
  per_chunk = { min = 1, max = 4.5, founders = 4.5 },
  settling = 12,
  races = #crawler_shape.RACES,
  relations = { neutral = 0, friend = 1 },
  drift = { race = 0, relation = 0, hostility = 0.5 },
  fields = {
    growth = "min(0.5 + age / 2, 1)",
    -- Each is from 0 to 1, by the depth of the crawler's home.
    glimmer = "clamp((y - 96) / 12, 0, 1)",
    abyss = "clamp((74 - y) / 14, 0, 1)",
    gnats = "1 - glimmer - abyss",
    catch = [[0.55 + glimmer * (0.35 + 1.2 * eyes) + gnats * 0.9 * glow
      + abyss * (0.65 * feelers + 0.004 * strength)]],
    upkeep = "2 + 2.5 * eyes + 1.5 * pigment + 1.5 * glow + 1.2 * feelers",
  },
  memory = {
    peckish = { born = "random", rate = "2" },
    crowd = { born = "1", max = 12 }, -- how many others were near at its last meal
  },
  behaviors = { "bite_back", "scuttle", "lunge", "shun_light", "scavenge", "creep", "lurk" },
  ageing = {
    base = "1",
    -- Bats take those that they can see.
    bats = "(glimmer * (1 - pigment + glow) + 0.3) * (1.3 - speed / 100)",
    heat = "max(temperature - 25, 0) * (1 - shell / 100) / 25",
  },
  laws = {
    lifespan = "9 + 0.04 * shell",
    maturity = "1",
    -- It breeds on what is left over.
    breeding = "(0.3 + 0.003 * fertility) * max(6 * catch - upkeep, 0) / (1 + crowd / 2)",
    alone = "1",
    birth_cost = "4",
    birth_range = "20",
    mating_range = "20",
    home_range = "20",
    health = "(12 + 0.4 * shell) * (1 + abyss) * growth",
    strength = "(4 + 0.1 * strength) * (1 + max(100 - y, 0) / 70) * growth",
    attack_speed = "0.8",
    speed = "2.5 + 0.03 * speed",
    jump = "3",
    stomach = "20",
    hunger = "upkeep",
    appetite = "0.3",
    starving = "20",
    sharing = "0",
    meat = "0",
    hostility = "clamp((112 - y) / 100, 0.03, 1) * (0.4 + strength / 100)",
    width = "0.7 + 0.0028 * strength * growth",
    height = "0.5 + 0.004 * strength * growth",
  },
  on_change = function(e)
    local organism = e.organism
    creatures.show(e)
    if organism.genes.glow >= crawler_shape.VESTIGIAL then
      e.lamp = { color = crawler_shape.glow(organism.race), radius = 1 + 5 * organism.genes.glow }
    end
  end,
  on_bite = animals.bite,
  on_death = creatures.leaves(function(organism)
    local genes = organism.genes
    return {
      chitin = 1 + math.floor(genes.shell / 55),
      glow_sac = genes.glow >= 0.5 and 1 or 0,
      meat = genes.strength >= 36 and 1 or 0,
    }
  end, "puff"),
  portrait = crawler_shape.shape,
  race_looks = crawler_shape.RACES,
  notes = function(one)
    local genes, note, least = one.genes, creatures.note, crawler_shape.VESTIGIAL
    return {
      note(
        "torch_icon.png",
        tr("Eyes"),
        genes.eyes >= least,
        genes.eyes >= 0.5 and tr("It sees well")
          or genes.eyes >= least and tr("It sees dimly")
          or tr("Blind"),
        tr("Eyes and pigment pay only near the surface.")
      ),
      note(
        "glow_sac.png",
        tr("Glow"),
        genes.glow >= 0.5,
        genes.glow >= 0.5 and tr("Bright enough to give a glow sac") or tr("Too faint to use"),
        tr("A glow lures the gnats of the glowing caves.")
      ),
      note(
        "warning.png",
        tr("Feelers"),
        genes.feelers >= 0.5,
        tr(
          "It notices you from {tiles} tiles",
          { tiles = 3 + 7 * math.max(genes.eyes, genes.feelers) // 1 }
        ),
        tr("In the deepest caves, only feelers find food.")
      ),
      note(
        "chitin.png",
        tr("Shell"),
        true,
        tr("Gives {count} chitin", { count = 1 + genes.shell // 55 }),
        tr("Chitin makes a light armour.")
      ),
    }
  end,
}

assemblage "crawler" {
  category = "animals",
  organism = { species = "crawler", age = 2 },
  figure = { layer = 5 },
  health = { mending = 0 },
  creature = {},
}

item "chitin" { doc = "A plate of a crawler's shell.", icon = "chitin.png" }
item "glow_sac" { doc = "Makes torches with no coal.", icon = "glow_sac.png" }
recipe "glow_torches" { needs = { glow_sac = 1, stick = 2 }, makes = { torch = 6 }, priority = -1 }

item "chitin_armour" {
  extends = "armour",
  doc = "Light armour, safe from -7° to 42°.",
  icon = "chitin_armour.png",
  outfit = "player_chitin_armour",
  defence = 1.6,
  low = -10,
  high = 6,
}

recipe "chitin_armour" {
  needs = { chitin = 10, leaves = 4 },
  makes = { chitin_armour = 1 },
  priority = 70.5,
}

for pose in ("idle walk work swim climb ride rise fall"):gmatch("%S+") do
  local image = (pose == "rise" or pose == "fall") and "jump" or pose
  animation("player_chitin_armour_" .. pose) {
    extends = "player_" .. pose,
    image = ("player_chitin_armour_%s.png"):format(image),
  }
end
