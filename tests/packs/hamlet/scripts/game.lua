game "hamlet" {
  title = "Hamlet",
  world = "green",
  title_screen = "core_title",
  gravity = 0,
  players = 4,
  player_2 = "hero",
  player_3 = "dwarf",
}

patch.screen "core_pause" { enabled = true }

tile "wall" { solid = true }

assemblage "hero" { size = {}, velocity = {}, body = {}, controller = { mode = "top_down" } }
assemblage "dwarf" { extends = "hero" }

component "tally" { fields = { count = { type = "integer" }, last = { type = "entity" } } }

local function count(e, other)
  e.tally = { count = e.tally.count + 1, last = other }
end

sequence "count" { steps = { { run = count, wait = 1 } } }
assemblage "clerk" { tally = {}, talker = { says = "count" } }

assemblage "wolf" { size = {}, velocity = {}, body = {}, route = {}, chaser = {}, tally = {} }

handler "howl" {
  event = "quarry_spotted",
  run = function(data)
    count(data.entity, data.quarry)
  end,
}

patch.screen "core_title" {
  draw = wrap(function(old)
    ui.remember("saves", #ui.saves())
    old()
  end),
}
