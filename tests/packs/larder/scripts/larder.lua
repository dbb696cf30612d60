-- Slot 1 takes nothing, and the others only food.
container "larder" {
  accepts = function(slot, name)
    return slot > 1 and defs.item[name].feeds > 0
  end,
}

assemblage "larder" { size = {}, inventory = { size = 3, container = "larder" } }

component "thrown" { fields = { times = 0, seconds = 0 } }
patch.assemblage "player" { thrown = {} }

item "sling" {
  on_release = function(user, seconds)
    user.thrown = { times = user.thrown.times + 1, seconds = seconds }
  end,
}

screen "live" { draw = function() end }
screen "modal" { modal = true, draw = function() end }
