component "quest" {
  doc = "On world.root: what the heroes share, from room to room.",
  fields = {
    hearts = { type = "integer", default = 3, doc = "The most that a hero can have." },
    key = { type = "boolean", doc = "Whether they have the key to the gate." },
    door = { type = "string", doc = "The portal that they last came in by." },
  },
}

game "lantern" {
  title = "Lantern",
  world = "village",
  title_screen = "core_title",
  title_image = "logo.png",
  app_icon = "icon.png",
  players = 2,
  player_2 = "friend",
  gravity = 0,
  sort_by_y = true,
  screen_width = 320,
  screen_height = 180,
  font = "lantern",
  root = { quest = {}, lighting = { from_above = true }, soundtrack = { fade = 1 } },
  keep = { "quest" },
  on_start = function() world.spawn("view", 0, 0) end,
}

assemblage "view" { camera = { frames = "hero", leash = true, min_zoom = 1, margin = 1 } }

handler "checkpoint" {
  event = "world_entered",
  run = function(arrival)
    world.root.quest.door = arrival.door or ""
    world.save()
  end,
}

action "strike" { keys = { "space" }, keys_2 = { "right shift" }, gamepad = { "x", "b" } }
patch.action "confirm" { keys = { "e", "return" }, keys_2 = { "return" } }
patch.action "menu_select" { keys = append { "e" }, keys_2 = { "return" } }
patch.action "jump" { enabled = false }
