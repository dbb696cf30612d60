-- A small game with one of everything that a save can hold.

local function ignore() end

tile "stone" { solid = true }
tile "sand" { solid = true, weight = 10, tension = 5 }
tile "plank" { solid = true, one_way = true }
liquid "brine" {}
terrain "hills" { height = 12, surface = "5 + 2 * noise('hills', x / 30)", rock = "stone" }

component "sample" {
  fields = {
    number = 0,
    whole = { type = "integer" },
    flag = false,
    text = "",
    choice = { type = "enum", values = { "a", "b" } },
    tint = { type = "color" },
    other = { type = "entity" },
    data = { type = "table" },
    tile = { type = "tile" },
  },
}

assemblage "crate" { size = {}, velocity = {}, gravity = {}, body = {}, solid = {}, sprite = {} }
assemblage "rover" { anchor = { radius = 1 }, size = {}, quarry = {}, sample = {} }

genome "plain" { traits = { bulk = { min = 0.5, max = 1 }, pace = { min = 1, max = 5 } } }
species "grazer" {
  genome = "plain",
  moves = "walk",
  races = 2,
  per_chunk = { min = 0, max = 1 },
  laws = { width = "bulk", speed = "pace", maturity = "0", breeding = "20", hunger = "5" },
}
species "shrub" {
  genome = "plain",
  moves = "rooted",
  on_change = ignore,
  per_chunk = { min = 0, max = 1 },
  laws = { height = "bulk", maturity = "0", breeding = "4", fruiting = "4", crop = "3" },
}

game "fuzz" {
  world = "room",
  root = { sample = {} },
  on_start = function()
    world.after(0.45, "later", { note = "kept" })
  end,
  on_collapse = ignore,
}
event "later" {}

collision "bump" { who = "body", touches = "sample", on_enter = ignore, on_exit = ignore }
collision "tread" { who = "walker", touches = "tile", on_enter = ignore, on_exit = ignore }

command "put" {
  run = function(x)
    world.spawn("crate", tonumber(x), 9)
  end,
}

-- The rover leaves a camp to go dormant, and comes back to it just after a sample is taken.
processor "roam" {
  query = { "anchor", "position" },
  each = function(e)
    local tick = world.tick()
    if tick == 2 or tick == 24 then
      local x = tick == 2 and 0 or 400
      world.spawn("crate", x, 9, { sample = { data = { 1, { deep = e } }, tile = "sand" } })
      world.set_tile(x + 2, 10, "sand")
      world.set_liquid(x + 4, 10, "brine")
    elseif tick == 3 or tick == 27 then
      e.position.x = tick == 3 and 400 or 0
    end
  end,
}

sequence "chat" {
  loop = true,
  pauses = false,
  steps = { { label = "ask", say = "Well?", choices = { { "Yes", go_to = "ask" } } } },
}

-- In the room, a sample is taken during a fade, with the room remembered and much under way.
processor "wander" {
  run = function()
    local tick, hero = world.tick(), world.query("controller")[1]
    if hero and (tick == 20 or tick == 24) then
      local to = tick == 20 and "hills" or "room"
      world.load(to, { carry = { hero }, remember = true, fade = tick == 24 and 0.03 or 0 })
      world.tween(hero, { ["sprite.color"] = "#ff0000" }, { event = "later" })
      hero.sequence, hero.route = { "chat" }, { points = { { x = 3, y = 9 } }, moves = "fly" }
    end
  end,
}

-- An hour every other tick.
processor "clock" { query = { "ecology" }, set = { ["ecology.day"] = "ecology.day + 1 / 48" } }
