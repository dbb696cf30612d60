tile "stone" { solid = true }
tile "moss" {}

component "sample" {
  fields = {
    number = 0,
    whole = { type = "integer" },
    flag = false,
    text = "",
    choice = { type = "enum", values = { "a", "b" } },
    tint = { type = "color" },
    other = { type = "entity" },
    data = { type = "table" },
    tile = { type = "tile" },
  },
}

assemblage "crate" { size = { w = 0.5 }, velocity = {}, gravity = {}, body = {}, sample = {} }
assemblage "marker" { size = {} }

game "formats" { world = "format-1" }
event "later" {}

command "prepare" {
  run = function()
    world.destroy(world.spawn("marker", 0, 0))
    world.find("crate")[1].sample = {
      number = 0.1,
      flag = true,
      text = "núvol\0'\"\n",
      choice = "b",
      tint = "#10203040",
      other = world.find("marker")[1],
      data = { 1, 2.5, { deep = "yes" }, [-7] = false },
      tile = "moss",
    }
    world.set_tile(0, 0, "stone", "back")
    world.after(100, "later", { note = "kept" })
  end,
}

command "verify" {
  run = function()
    local crate, marker = world.find("crate")[1], world.find("marker")[1]
    local sample = crate.sample
    assert(world.tick() == 30 and world.name() == "formats:format-1")
    assert(table.concat({ world.bounds() }, " ") == "-5 -2 6 3")
    assert(world.tile(-5, -2) == "stone" and world.tile(0, -1) == "moss" and not world.tile(0, 0))
    assert(world.tile(-5, -1, "back") == "moss" and world.tile(0, 0, "back") == "stone")
    assert(crate.position.x == -3.75 and crate.position.y == -1 and crate.body.on_ground)
    assert(sample.number == 0.1 and sample.whole == 3 and sample.flag and sample.choice == "b")
    assert(sample.text == "núvol\0'\"\n" and sample.tint == "#10203040" and sample.tile == "moss")
    assert(sample.data[2] == 2.5 and sample.data[3].deep == "yes" and sample.data[-7] == false)
    assert(sample.other == marker and marker.facing.direction == "left")
    assert(world.query("sprite")[1].position.y == 0.25 and world.root.sample.text == "root")
    print("verified")
  end,
}
