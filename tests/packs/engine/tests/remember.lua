local function refused(t, name, value, why)
  t:fails(function()
    ui.remember(name, value)
  end, why)
end

local function nested(depth)
  return depth > 0 and { nested(depth - 1) } or true
end

scenario "what is remembered is a copy, and no part of the world" {
  run = function(t)
    local hash, given = world.hash(), { best = 1 }
    ui.remember("scores", given)
    given.best, ui.remember("scores").best = 2, 3
    t:equal(world.hash(), hash)
    t:reload()
    t:equal(ui.remember("scores"), { best = 1 })
  end,
}

scenario "only plain data within the limits is remembered, and a refusal changes nothing" {
  run = function(t)
    t:equal(ui.remember("scores"), nil)
    ui.remember("a", nested(16))
    refused(t, "a", nested(17), "nested over 16 deep")
    refused(t, "a", { world.root }, "plain data")
    refused(t, "a", print, "plain data")
    refused(t, "a", 0 / 0, "finite")
    refused(t, "a\0b", 1, "zero byte")
    ui.remember("b", ("x"):rep(60000))
    refused(t, "a", ("x"):rep(6000), "at most 64 KB")
    t:equal(ui.remember("a"), nested(16))
    ui.remember("b", nil)
    t:equal(#ui.remember("a", ("x"):rep(6000)), 6000)
  end,
}
