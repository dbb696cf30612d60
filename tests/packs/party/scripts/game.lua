game "party" { players = 3, gravity = 0, world = "field", root = { diary = {} } }

component "diary" { fields = { text = "" } }
rumble "thud" { low = 1, high = 0 }
action "throttle" { gamepad = "right_trigger" }
axis "throttle" { positive = "throttle" }
tile "wall" { solid = true, color = "#607080" }

assemblage "hero" {
  velocity = {},
  body = {},
  facing = { ways = 8 },
  controller = { mode = "top_down", speed = 6 },
}
assemblage "lens" { camera = { frames = "controller", smoothing = 0 } }
assemblage "crate" { solid = {} }
assemblage "dart" { size = { w = 0.5, h = 0.5 }, facing = { ways = 8 } }

---@param word string
---@param player integer
local function note(word, player)
  world.root.diary.text = ("%s%s %d;"):format(world.root.diary.text, word, player)
end

handler "enter" {
  event = "player_joined",
  run = function(data)
    note("joined", data.player)
    world.spawn("hero", 2 * data.player, 0, { controller = { player = data.player } })
  end,
}

handler "exit" {
  event = "player_left",
  run = function(data)
    note("left", data.player)
    world.destroy(assert(input.entity(data.player)))
  end,
}

command "wave" {
  run = function(word)
    note(word or "wave", input.sender())
  end,
}

screen "greeting" {
  pauses = true,
  draw = function()
    if ui.pressed("confirm") then
      ui.command("wave")
    end
    for player = 1, 3 do
      if ui.pressed("jump", player) then
        ui.command_from(player, "wave", "hop")
      end
    end
  end,
}
