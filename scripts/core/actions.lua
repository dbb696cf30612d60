-- The input actions that every game has.
-- Add a key to any of these with: patch.action "jump" { keys = append { "z" } }

action "left" { keys = { "left", "a" }, gamepad = { "dpad_left", "stick_left" } }
action "right" { keys = { "right", "d" }, gamepad = { "dpad_right", "stick_right" } }
action "jump" { keys = { "up", "w", "space" }, gamepad = { "a" } }

action "confirm" {
  doc = "Goes on from a banner.",
  keys = { "return", "keypad enter", "space" },
  mouse = { "left" },
  gamepad = { "a" },
}

action "pause" { keys = { "escape", "p" }, gamepad = { "start" } }

action "menu_up" { keys = { "up", "w" }, gamepad = { "dpad_up", "stick_up" } }
action "menu_down" { keys = { "down", "s" }, gamepad = { "dpad_down", "stick_down" } }
action "menu_left" { extends = "left", enabled = true } -- even in a game that disables "left"
action "menu_right" { extends = "right", enabled = true }
action "menu_select" { keys = { "return", "keypad enter", "space" }, gamepad = { "a" } }
action "menu_grab" { doc = "The pointer's button, for dragging.", mouse = { "left" } }
action "menu_back" { keys = { "escape" }, gamepad = { "b" } }

action "debugger" { doc = "Shows or hides the debugger. Only keys work it.", keys = { "tab" } }
action "console" { doc = "Opens or closes the console. Only keys work it.", keys = { "f1" } }
