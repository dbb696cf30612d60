-- The input actions and axes that every game has.
-- Add a key to any of these with: patch.action "jump" { keys = append { "z" } }
-- `keys_2` are those of a second player at the keyboard, which leaves the first with WASD.

action "left" { keys = { "left", "a" }, keys_2 = "left", gamepad = { "dpad_left", "stick_left" } }
action "right" {
  keys = { "right", "d" },
  keys_2 = "right",
  gamepad = { "dpad_right", "stick_right" },
}
action "up" { keys = { "w", "up" }, keys_2 = "up", gamepad = { "dpad_up", "stick_up" } }
action "down" { keys = { "s", "down" }, keys_2 = "down", gamepad = { "dpad_down", "stick_down" } }
action "jump" { keys = { "up", "w", "space" }, keys_2 = "up", gamepad = { "a" } }

axis "move_x" { doc = "The left stick, or the keys.", negative = "left", positive = "right" }
axis "move_y" { doc = "The left stick, or the keys.", negative = "down", positive = "up" }

for _, way in ipairs({ "left", "right", "up", "down" }) do
  action("look_" .. way) { gamepad = { "right_stick_" .. way }, rebindable = false }
end

axis "look_x" { doc = "The right stick.", negative = "look_left", positive = "look_right" }
axis "look_y" { doc = "The right stick.", negative = "look_down", positive = "look_up" }

action "confirm" {
  doc = "Goes on from a banner.",
  keys = { "return", "keypad enter", "space" },
  keys_2 = "right shift",
  mouse = { "left" },
  gamepad = { "a" },
}

action "pause" { keys = { "escape", "p" }, gamepad = { "start" } }

action "player_join" {
  doc = "In a game for several, gives a free gamepad or set of keys a player of its own.",
  keys_2 = "right shift",
  gamepad = { "start" },
}
action "player_leave" {
  doc = "In a game for several, takes that player out of the game.",
  keys_2 = "delete",
  gamepad = { "back" },
}

event "player_joined" { doc = "{ player }: a player after the first has joined the game." }
event "player_left" { doc = "{ player }: a player has left the game, or lost their gamepad." }

action "menu_up" { keys = { "up", "w" }, keys_2 = "up", gamepad = { "dpad_up", "stick_up" } }
action "menu_down" {
  keys = { "down", "s" },
  keys_2 = "down",
  gamepad = { "dpad_down", "stick_down" },
}
action "menu_left" { extends = "left", enabled = true } -- even in a game that disables "left"
action "menu_right" { extends = "right", enabled = true }
action "menu_select" {
  keys = { "return", "keypad enter", "space" },
  keys_2 = "right shift",
  gamepad = { "a" },
}
action "menu_grab" { doc = "The pointer's button, for dragging.", mouse = { "left" } }
action "menu_back" { keys = { "escape" }, gamepad = { "b" } }

action "debugger" { doc = "Shows or hides the debugger. Only keys work it.", keys = { "tab" } }
action "console" { doc = "Opens or closes the console. Only keys work it.", keys = { "f1" } }
