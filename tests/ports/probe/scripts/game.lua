local field = require "core:field"

game "probe" { title = [[<b>"Probe"</b> & co]], world = "room", title_screen = "core_title" }
patch.screen "core_pause" { enabled = true }

action "fire" { keys = { "x" } }
action "fail" { keys = { "f" } }
action "write" { keys = { "t" }, gamepad = { "y" } }
action "zoom" { keys = { "z" } }
sound "shot" { file = "core:click.wav" }

processor "report" {
  run = function()
    for _, name in ipairs({ "left", "right", "up", "down", "jump", "confirm", "fire", "zoom" }) do
      if input.pressed(name) then
        print(name .. " pressed")
        sound.play("shot")
      end
      if input.released(name) then
        print(name .. " released")
      end
    end
    if input.pressed("fail") then
      error("<i>on purpose</i>")
    end
  end,
}

-- A chequered corner, of single pixels.
hud "chequers" {
  draw = function()
    for i = 0, 16 * 16 - 1 do
      local x, y = i % 16, i // 16
      draw.rect(x, y, 1, 1, (x + y) % 2 == 0 and "#ffffff" or "#000000")
    end
  end,
}

local text = "old"

screen "form" {
  action = "write",
  modal = true,
  draw = function()
    local entered
    text, entered = field(20, 100, 200, "Name", text, 20)
    if entered then
      print("entered " .. text)
    end
  end,
}
