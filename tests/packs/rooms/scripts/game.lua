game "rooms" {
  world = "hall",
  gravity = 0,
  players = 2,
  root = { purse = {}, visits = {} },
  keep = { "purse", "visits" },
  on_start = function() world.root.visits.built = world.root.visits.built + 1 end,
}

tile "wall" { solid = true }
terrain "plain" { height = 20, rock = "wall", surface = "5" }

component "purse" { fields = { coins = 0, owner = { type = "entity" } } }
component "visits" { fields = { built = 0, door = "", remembered = false } }
component "lever" { fields = { pulled = false, rung = 0 } }

assemblage "hero" {
  size = { w = 0.5, h = 0.5 },
  velocity = {},
  body = {},
  anchor = {},
  controller = { mode = "top_down", speed = 6 },
}
assemblage "pot" { size = {} }

event "bell" {}
handler "bell" { event = "bell", run = function() world.root.lever.rung = world.tick() end }

handler "entered" { event = "world_entered", run = function(how) world.root.visits = how end }

component "mud" {}
collision "wade" {
  who = "controller",
  touches = "mud",
  on_enter = function(hero) hero.controller.speed = hero.controller.speed / 2 end,
  on_exit = function(hero) hero.controller.speed = hero.controller.speed * 2 end,
}

component "trap" { fields = { to = { type = "world" } } }
handler "trap" {
  event = "world_entered",
  run = function()
    if world.root.trap then world.load(world.root.trap.to, { remember = true }) end
  end,
}

genome "plain" { traits = { bulk = { min = 0.5, max = 1 } } }
species "hen" { genome = "plain", moves = "walk", per_chunk = { max = 0 } }
assemblage "hen" { organism = { species = "hen", tame = true } }
patch.game "rooms" { root = { ecology = {} } }
