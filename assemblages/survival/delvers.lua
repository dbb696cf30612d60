-- Delvers: small diggers that live in colonies. Nothing assigns their jobs. Each worker is born
-- with its own threshold T for each task, and takes a task up with the probability S² / (S² + T²),
-- where S is how badly the colony needs it done. This is the fixed response threshold model of
-- Bonabeau, Theraulaz and Deneubourg (1998).

local colonies = require "colonies"
local plants = require "plants"

local WORKER = "adult and queen == 0"
local FOUNDRESS = "adult and queen == 1 and founded == 0"

-- A queen does the work herself until she has daughters.
local AT_WORK = "adult and nest > 0"
  .. " and (queen == 0 or founded == 1 and nest_members - nest_young < 3)"

---@param task string its threshold is the memory of this name, and its need the field `TASK_need`
---@return string condition
local function responds(task)
  local text = "%s and load == 0 and (current or random * (S * S + T * T) < S * S)"
  return (text:gsub("[ST]", { S = task .. "_need", T = task }):format(AT_WORK))
end

---@param gene string the colony's usual threshold, about which each worker's is scattered
---@return table memory
local function threshold(gene)
  return { born = gene .. " * select(generation == 0, 0.2, exp(6 * (random - 0.5)))", max = 1000 }
end

-- When several tasks call at once, the one with the lowest threshold for its need wins.
---@param task string
---@return string
local function urge(task)
  return ("2 + 1 / (1 + %s / (%s_need + 0.001))"):format(task, task)
end

behavior "forage" {
  title = "Foraging",
  target = "food",
  when = responds "foraging",
  score = urge "foraging",
  act = "carry",
  seconds = 4,
  set = { errand = "1" },
}

behavior "glean" {
  title = "Foraging",
  doc = "Where there is no fruit, a forager finds a few seeds in the grass.",
  target = "place",
  when = responds "foraging",
  score = urge "foraging" .. " - 0.01",
  act = "go_to",
  seconds = 12,
  set = { load = "0.5 + 0.5 * season", errand = "1" },
}

behavior "haul" {
  title = "Bringing food home",
  target = "stores",
  when = "load > 0 and errand == 1",
  score = "4",
  act = "store",
  seconds = 2,
  gait = "carry",
}

behavior "fetch" {
  title = "Fetching food for the brood",
  target = "stores",
  when = responds "nursing" .. " and nest_stores > 0",
  score = urge "nursing",
  act = "carry",
  seconds = 6,
  set = { errand = "2" },
}

behavior "nurse" {
  title = "Nursing",
  target = "hungry_friend",
  when = "load > 0 and errand == 2",
  score = "4",
  act = "store",
  seconds = 40,
  pose = "nurse",
  gait = "carry",
}

behavior "excavate" {
  title = "Digging",
  target = "nest",
  when = responds "building" .. " and nest_dug < 1",
  score = "0.01 + " .. urge "building",
  act = "dig",
  seconds = 30,
  pose = "dig",
  sign = "spoil",
  sign_at_mouth = true,
}

behavior "mend" {
  title = "Building the mound",
  target = "nest",
  when = responds "building",
  score = urge "building",
  act = "build",
  seconds = 60,
  far_hours = 2,
  pose = "build",
}

behavior "stand_guard" {
  title = "Standing guard",
  target = "home",
  when = responds "guarding",
  score = urge "guarding",
  act = "follow",
  within = 3,
  seconds = 60,
  far_hours = 2,
}

behavior "repel" {
  title = "Fighting",
  doc = "Delvers of different colonies are enemies.",
  target = "enemy",
  when = WORKER .. " and guarding < 0.5",
  score = "select(distance < 6, 5, 0)",
  act = "bite",
  patience = 6,
}

behavior "mob" {
  title = "Defending the nest",
  target = "quarry",
  when = WORKER .. " and anger > 0 and not tame",
  score = "select(distance < 12, 6, 0)",
  act = "bite",
  pace = 1.3,
  patience = 6,
  sign = "anger",
  call = "chitter",
}

behavior "plunder" {
  title = "Robbing another nest",
  target = "rival_stores",
  when = WORKER .. " and nest > 0 and nest_stores < 1 and load == 0 and foraging < 1",
  score = "select(target.nest_stores > 10, 3.2, 0)",
  act = "carry",
  set = { errand = "1" },
}

behavior "sup" {
  title = "Feeding",
  target = "stores",
  when = "adult and hungry and nest_stores > 0",
  score = "4.5",
  act = "eat",
}

behavior "nibble" {
  title = "Feeding",
  target = "food",
  when = "adult and energy_share < 0.3",
  score = "4.2",
  act = "eat",
}

behavior "swallow" { when = "load > 0", score = "1.5", act = "eat", set = { load = "0" } }

behavior "swarm" {
  title = "Leaving to found a colony",
  target = "place",
  when = FOUNDRESS .. " and not tame",
  score = "3.5",
  act = "go_to",
  moves_home = true,
}

behavior "found" {
  title = "Founding a colony",
  target = "site",
  when = FOUNDRESS,
  score = "3.8",
  commitment = 1,
  act = "claim",
  set = { founded = "1" },
}

behavior "idle" {
  title = "Resting",
  target = "nest",
  score = "1",
  act = "follow",
  seconds = 60,
  far_hours = 2,
  pace = 0.5,
}

-- The mound stands back from the entrance, so that a walker who drops in can jump out either way.
nest "delver_nest" {
  map = [[
    ..........MMM...
    ......@..MMMMM..
    ......o.........
    ......oo........
    .......oo.......
    ........oo..ooo.
    .......ooooooso.
    .ooo..oo........
    .oboooo.........
    .....oo...oooo..
    ......ooooobob..
  ]],
  digs = { "grass", "dry_grass", "dirt", "jungle_grass", "jungle_dirt", "stone", "jungle_stone" },
  builds = "mound",
  assemblage = "nectar_store",
  spacing = 60,
  capacity = 90,
  spoilage = 0.05,
  wear = 9,
}

genome "delver" {
  budget = { genes = { "cold_resistance", "lifespan", "fertility", "strength", "speed" } },
  traits = {
    forage_threshold = { min = 0.5, max = 1.5 },
    nurse_threshold = { min = 0.5, max = 1.5 },
    build_threshold = { min = 0.5, max = 1.5 },
    guard_threshold = { min = 0.5, max = 1.5 },
  },
  mutation = { chance = 0.5, budget = 20, real = 0.2 },
}

species "delver" {
  doc = "Lives in colonies, each with a queen, in a nest of chambers under a mound.",
  genome = "delver",
  moves = "walk",
  assemblage = "delver",
  nest = "delver_nest",
  ground = { "grass", "dry_grass", "jungle_grass" },
  per_chunk = { min = 0.01, max = 8, founders = 0.2 },
  settling = plants.SETTLING,
  fields = {
    shortfall = "max(1 - nest_stores / 60, 0)",
    foraging_need = "20 * shortfall * shortfall * shortfall * shortfall",
    nursing_need = "0.3 * nest_hungry",
    building_need = "2 * (2 - nest_dug - nest_built) + 0.08 * nest_wear",
    guarding_need = "0.05",
    season = plants.SEASON,
    crowd = "population / chunks / 3",
  },
  memory = {
    queen = { born = "select(generation == 0 or nest_members >= 8 and random < 0.08, 1, 0)" },
    founded = {},
    errand = { max = 2 }, -- what its load is for: 1 the stores, 2 the brood
    anger = { rate = "-24" },
    foraging = threshold "forage_threshold",
    nursing = threshold "nurse_threshold",
    building = threshold "build_threshold",
    guarding = threshold "guard_threshold",
  },
  ageing = {
    base = "1",
    chill = "max(4 * (12 - temperature) - cold_resistance, 0) / 60",
    crowding = "queen * crowd * crowd * crowd",
    homeless = "select(nest == 0, 4, 0)",
    draughts = "0.01 * nest_wear",
  },
  laws = {
    lifespan = "lerp(9 + 0.08 * lifespan, 70 + 0.6 * lifespan, queen)",
    maturity = "2",
    breeding = "queen * founded * (2.2 + 0.012 * fertility) * max(1 - nest_members / 28, 0)",
    alone = "1",
    mating_range = "0",
    birth_range = "0",
    birth_cost = "1.5",
    band = "select(nest > 0, 1 + nest, 0)",
    home_range = "50",
    health = "6 + 14 * queen",
    strength = "0.6 + 0.015 * strength",
    attack_speed = "1",
    speed = "2.2 + 0.02 * speed",
    jump = "4",
    stomach = "select(age < 2, 5, 6 + 6 * queen)",
    hunger = "select(age < 2, 4.5, 1.5)",
    appetite = "0.5",
    starving = "3",
    healing = "6",
    sharing = "0",
    load = "1.2",
    digging = "0.5 + 0.7 * queen",
    meat = "0",
    width = "select(age < 2, 0.4, 0.6 + 0.3 * queen)",
    height = "select(age < 2, 0.3, 0.45 + 0.15 * queen)",
  },
  behaviors = {
    "retaliate",
    "mob",
    "repel",
    "sup",
    "nibble",
    "haul",
    "nurse",
    "found",
    "swarm",
    "plunder",
    "forage",
    "glean",
    "fetch",
    "excavate",
    "mend",
    "stand_guard",
    "swallow",
    "idle",
    "rest",
  },
  on_bite = colonies.bite,
  on_eat = colonies.eat,
}

assemblage "delver" {
  category = "animals",
  organism = { species = "delver", age = 2 },
  sprite = { animation = "delver_idle", layer = 6 },
  health = { mending = 0 },
  receiver = {},
  colonist = {},
}

assemblage "nectar_store" { extends = "larder", larder = { item = "nectar", energy = 12 } }
