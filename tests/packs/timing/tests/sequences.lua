local function start(name, fields)
  local e = world.spawn("thing", 0, 0)
  e.sequence = { name }
  e.sequence = fields or {}
  return e
end

scenario "a sequence repeats, waits, branches and loops, also across a save" {
  run = function(t)
    local e = start("pattern")
    t:step(10)
    t:reload()
    t:step(33)
    t:equal(world.root.log.lines, { "1 shoot", "7 shoot", "13 rest", "43 shoot" })
    world.root.log.lines, e.stats.angry = {}, true
    t:step(57)
    t:equal(e.sequence.label, "rage")
    e.stats.level = 1
    t:step()
    t:equal(world.root.log.lines, { "49 shoot", "55 rage", "101 bye" })
    t:equal(e.sequence, nil)
  end,
}

scenario "a script can send a sequence to a label, or replace it" {
  run = function(t)
    local e = start("pattern")
    t:step()
    e.sequence = { "pattern" }
    t:step()
    for _ = 1, 2 do
      e.sequence.go_to = "rage"
      t:step()
    end
    e.sequence = { "farewell" }
    t:step()
    t:equal(world.root.log.lines, { "1 shoot", "3 rage", "4 rage", "5 bye" })
    start("pattern", { go_to = "rgae" })
    t:fails(function() t:step() end, 'sequence "pattern": go_to: no step has the label "rgae"')
  end,
}

scenario "a step picks among its labels at random" {
  run = function(t)
    local e = start("dice")
    t:step(200)
    t:near(e.stats.level, 100, 25)
  end,
}

scenario "a step may destroy its entity, and a loop with no wait is an error" {
  run = function(t)
    local e = start("vanish")
    t:step()
    t:equal({ world.alive(e), world.root.log.lines }, { false, {} })
    start("spin")
    t:fails(function() t:step() end, "without ever waiting")
  end,
}

scenario "a cutscene keeps the players' actions out until it ends" {
  run = function(t)
    start("scene")
    t:press("jump")
    t:step(30)
    t:equal(world.root.log.lines, {})
    t:press("jump")
    t:equal(world.root.log.lines, { "32 pressed 1" })
    t:down("jump")
    start("scene")
    t:step(40)
    t:equal(#world.root.log.lines, 1, "a key that is held throughout is not pressed anew")
  end,
}

local function read_line(t)
  t:step(2)
  t:press("confirm")
  t:step(2)
end

scenario "a dialogue stops the world, is read by the player, and follows the choice" {
  run = function(t)
    local faller = world.spawn("crate", 0, 0)
    world.after(0.05, "ring", "timer")
    local e = start("talk")
    t:step(10)
    t:equal(world.root.dialogue.speaker, "Elder")
    t:equal(world.root.dialogue.values, { count = 3 })
    t:equal({ faller.position.y, world.root.log.lines }, { 0, {} })
    read_line(t)
    t:equal(world.root.dialogue.text, "I have {count} apples.", "the first press only reveals it")
    read_line(t)
    t:equal(world.root.dialogue.choices, { "Yes", "No" })
    t:reload()
    t:wait(1)
    t:click("Yes")
    t:step()
    t:equal({ world.root.dialogue.text, e.sequence.choice }, { "Here.", 2 })
    t:wait(1)
    t:equal(faller.position.y, 0)
    read_line(t)
    t:step(3)
    t:equal({ world.root.dialogue, e.sequence }, {})
    t:ok(faller.position.y < 0 and not ui.is_open("dialogue"))
    t:ok(world.root.log.lines[4]:find("timer"))
  end,
}

scenario "keys pick a choice, and two sequences take turns at the box" {
  run = function(t)
    local first, second = start("talk", { other = world.root }), start("talk")
    t:step()
    t:command("answer_dialogue")
    t:wait(1)
    t:equal(world.root.dialogue.owner, first)
    t:press("menu_down")
    t:press("menu_select")
    t:step(2)
    t:ok(world.root.log.lines[3]:find("refused by root"))
    t:equal(world.root.dialogue.owner, second)
  end,
}

scenario "a dialogue needs no sequence, and need not stop the world" {
  run = function(t)
    local faller = world.spawn("crate", 0, 0)
    world.root.dialogue = { text = "Go?", choices = { "On", "Back" }, pauses = false }
    t:wait(0.5)
    t:ok(faller.position.y < 0)
    t:down("menu_back") -- Escape is both
    t:press("pause")
    t:up("menu_back")
    t:ok(ui.is_open("paused"))
    ui.close("paused")
    t:click("Back")
    t:step()
    t:equal({ world.root.dialogue, world.root.log.lines }, { nil, { "32 answered 2" } })
  end,
}
