local function spawn(sprite)
  return world.spawn("thing", 0, 0, { sprite = sprite })
end

---The events since the last call.
local function events()
  local text = world.root.journal.text
  world.root.journal.text = ""
  return text
end

scenario "a frame's events come on the tick that first shows it, in every cycle" {
  run = function(t)
    local e, log = spawn({ animation = "march" }), {}
    for tick = 1, 48 do
      t:step()
      local text = events()
      log[#log + 1] = text ~= "" and ("%d:%s%d"):format(tick, text, e.sprite.current_frame) or nil
      if tick == 10 then t:reload() end
    end
    t:equal(log, { "1:a1 1", "9:a3 3", "12:b4 4", "24:a1 1", "33:a3 3", "36:b4 4", "48:a1 1" })
    t:equal(e.sprite.finished, false)
  end,
}

scenario "frames that are too short to show still have their events, one cycle a tick at most" {
  run = function(t)
    local e = spawn({ animation = "march", rate = 20 })
    t:step()
    t:equal(events(), "a1 a3 b4 ")
    e.sprite.rate = 1e300
    t:step()
    t:equal(events(), "a1 a3 b4 ")
  end,
}

scenario "a one-shot finishes once, and can be restarted or reversed" {
  run = function(t)
    local e = spawn({ animation = "swing" })
    t:step(23)
    t:equal({ e.sprite.finished, events() }, { false, "a1 a3 b4 " })
    t:step()
    t:equal({ e.sprite.finished, events() }, { true, "done4 " })
    t:reload()
    t:step(30)
    t:equal({ e.sprite.finished, events() }, { true, "" })
    e.sprite.rate = -1
    t:step(24)
    t:equal({ e.sprite.finished, events() }, { true, "b4 a3 a1 done1 " })
    e.sprite.rate = 1
    t:step(24)
    t:equal(events(), "a1 a3 b4 done4 ")
    e.sprite.time = 0
    t:equal(e.sprite.finished, false)
    t:step(24)
    e.sprite.animation = "plain"
    t:equal({ e.sprite.finished, events() }, { false, "a1 a3 b4 done4 " })
  end,
}

scenario "a time below 0 delays the first frame's event" {
  run = function(t)
    spawn({ animation = "swing", time = -0.5 })
    t:step(29)
    t:equal(events(), "")
    t:step(3)
    t:equal(events(), "a1 ")
  end,
}

scenario "a chosen frame holds the animation where it was" {
  run = function(t)
    local e = spawn({ animation = "march", frame = 3 })
    t:step(30)
    t:equal({ e.sprite.current_frame, e.sprite.time, events() }, { 3, 0, "" })
    e.sprite.frame = 0
    t:step()
    t:equal({ e.sprite.current_frame, events() }, { 1, "a1 " })
  end,
}

scenario "an entity that a handler destroys has no more events" {
  run = function(t)
    spawn({ animation = "burst", rate = 100 })
    t:step()
    t:equal({ world.count("thing"), events() }, { 0, "a1 " })
  end,
}

scenario "a flash fades at its own rate" {
  run = function(t)
    local quick, held = spawn({ flash = 1 }), spawn({ flash = 0.5, flash_fade = 0 })
    t:step(5)
    t:near(quick.sprite.flash, 0.5, 1e-9)
    t:step(6)
    t:equal({ quick.sprite.flash, held.sprite.flash }, { 0, 0.5 })
  end,
}

scenario "an animator follows the movement, and lets a one-shot finish" {
  run = function(t)
    local e = world.spawn("hero", 0, 0)
    t:equal(e.sprite.animation, "idle")
    t:step()
    t:equal(e.sprite.animation, "idle")
    e.velocity.y = 2
    t:step()
    t:equal(e.sprite.animation, "walk")
    e.sprite.animation = "swing"
    t:step(24)
    t:equal({ e.sprite.animation, e.sprite.finished }, { "swing", true })
    t:step()
    t:equal({ e.sprite.animation, e.sprite.finished }, { "walk", false })
  end,
}

scenario "with gravity an animator jumps, falls and lands" {
  gravity = 40,
  legend = { ["#"] = { tile = "ground" }, ["@"] = { spawn = "hero" } },
  map = [[
    ...
    ...
    .@.
    ###
  ]],
  run = function(t)
    local e, seen = world.find("hero")[1], {}
    t:step(2)
    e.velocity.y = 8
    for _ = 1, 40 do
      t:step()
      seen[#seen + 1] = seen[#seen] ~= e.sprite.animation and e.sprite.animation or nil
    end
    t:equal(seen, { "jump", "fall", "idle" })
  end,
}
