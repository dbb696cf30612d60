game "queries" { gravity = 0 }

tile "wall" { solid = true }
tile "ledge" { one_way = true }
tile "ramp" { solid = true, slope = { left = 0, right = 1 } }
tile "descent" { solid = true, slope = { left = 1, right = 0 } }
tile "grass" {}
tile "pond" { solid = true, see_through = true }
liquid "water" {}

component "target" {}
component "shield" {}

assemblage "dummy" { size = {}, target = {} }
assemblage "rock" { size = {}, solid = {} }
assemblage "runner" { size = { w = 0.8, h = 0.8 }, velocity = {}, body = {}, route = { speed = 6 } }
assemblage "climber" { extends = "runner", gravity = {} }

local hook = require "hook"

processor "hook" {
  run = function()
    if hook.each_tick then
      hook.each_tick()
    end
  end,
}
