local GREETING = tr("Hello")

game "phrasebook" { root = { notice = {} } }

component "notice" { fields = { text = "" } }

_G.fruit "blood_orange" { doc = "Red inside." }

command "pick" {
  run = function(count, picker)
    local what = tr.capitalize(tr.name("fruit", "blood_orange"))
    local picked = tr.plural("{count} apple", "{count} apples", count)
    local text = tr("{who} has {picked}.", { who = picker, picked = picked })
    world.root.notice.text = GREETING .. "! " .. text .. " " .. what
  end,
}

command "ask_language" {
  run = function()
    world.root.notice.text = select(2, pcall(tr.language))
  end,
}

command "use_library" {
  run = function()
    world.root.notice.text = require "late"
  end,
}

hud "notice" {
  draw = function()
    ui.widget(world.root.notice.text, 0, 0, 100, 20)
    ui.widget(GREETING, 0, 20, 100, 20)
  end,
}

screen "library" {
  draw = function()
    ui.widget(require "late", 0, 0, 100, 20)
  end,
}
