-- A species whose behaviours are each switched on by a memory, so that a test can pick them.

local WANTS = { "north", "south", "caper", "claim", "dig", "build", "gather", "give", "chase" }

local memory = { tally = { max = 100 } }
for _, name in ipairs(WANTS) do
  memory[name] = { max = 10 }
end

behavior "north" { score = "north", act = "rest", seconds = 1000, gain = { tally = "6" } }
behavior "south" { score = "south", act = "rest", seconds = 1000 }
behavior "take_site" { target = "site", when = "nest == 0", score = "claim", act = "claim" }
behavior "tunnel" { target = "nest", when = "nest_dug < 1", score = "dig", act = "dig" }
behavior "heap" { target = "nest", when = "nest_built < 1", score = "build", act = "build" }
behavior "pick" { target = "fruit", when = "load == 0", score = "gather", act = "carry" }
behavior "put_by" { target = "stores", when = "load > 0", score = "gather", act = "store" }

behavior "give" {
  target = "neighbour",
  score = "give",
  act = "go_to",
  set = { give = "0", ["target.tally"] = "target.tally + 5", ["friends.south"] = "0.5" },
}

behavior "chase" { target = "neighbour", score = "chase", act = "bite", pace = 0.1, patience = 2 }

behavior "caper" {
  score = "caper",
  run = function(e)
    if e.errand.spent < 0.02 then
      life.route(e, e.position.x + 70, e.position.y)
    end
    return 2 * e.errand.next >= #e.errand.route
  end,
  set = { caper = "0", tally = "9" },
}

nest "scrape" {
  map = [[
    @...MM
    oo....
    .ooo..
    ..obs.
  ]],
  digs = { "dirt" },
  builds = "slab",
  spacing = 1000,
}

species "pupil" {
  genome = "critter",
  moves = "walk",
  assemblage = "pupil",
  nest = "scrape",
  per_chunk = { min = 0, max = 0 },
  memory = memory,
  laws = {
    speed = "8",
    home_range = "30",
    jump = "3",
    lifespan = "1000",
    digging = "30",
    height = "select(age < 500, 0.8, 1.6)",
  },
  behaviors = {
    "north",
    "south",
    "caper",
    "take_site",
    "tunnel",
    "heap",
    "pick",
    "put_by",
    "give",
    "chase",
  },
}

component "brand" {
  fields = { mark = "", of = { type = "item" } },
  on_remove = function()
    error("a component that play added is not removed with the entity")
  end,
}

component "hide" {
  fields = { wear = 0, notes = { type = "table" } },
  on_add = function(e)
    e.hide.wear = 1
  end,
}

assemblage "pupil" { organism = { species = "pupil" }, sprite = {}, hide = {}, quarry = {} }

-- Grass would spread over what the pupils dig, and change the counts of tiles.
patch.process "grow" { enabled = false }
