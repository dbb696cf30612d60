-- Each event writes a letter and its frame's number in the journal.

component "journal" { fields = { text = "" } }
game "animations" { gravity = 0, root = { journal = {} } }
tile "ground" { solid = true }
assemblage "thing" { sprite = {} }

for _, name in ipairs({ "a", "b", "done" }) do
  event(name) {}
  handler("note_" .. name) {
    event = name,
    run = function(data)
      world.root.journal.text = world.root.journal.text .. name .. data.frame .. " "
    end,
  }
end

event "vanish" {}
handler "vanish" { event = "vanish", run = function(data) world.destroy(data.entity) end }

animation "plain" { image = "strip.png", frames = 4 }
animation "march" {
  extends = "plain",
  durations = { 0.05, 0.1, 0.05, 0.2 },
  events = { a = { 1, 3 }, b = 4 },
}
animation "swing" { extends = "march", loop = false, on_finish = "done" }
animation "burst" { extends = "swing", events = { vanish = 2 } }

for _, name in ipairs({ "idle", "walk", "jump", "fall" }) do
  animation(name) { extends = "plain", loop = name ~= "jump" }
end

assemblage "hero" {
  sprite = {},
  body = {},
  gravity = {},
  velocity = {},
  animator = { idle = "idle", walk = "walk", jump = "jump", fall = "fall" },
}
