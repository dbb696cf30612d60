-- The chest, furnace and bow mods of the first release, beside the game that now has all three.
-- Their copies in tests/first_release never change. Each one's own scenarios are a test of ctest.

local support = require "support"
local case, run, has = support.case, support.run, support.has

local OLD = support.root .. "/tests/first_release/"
local MODS = { "--mod=" .. OLD .. "chest", "--mod=" .. OLD .. "furnace", "--mod=" .. OLD .. "bow" }

-- The save was made by the first release, with all three. It has a chest and a furnace at work near
-- the start, the same again 900 tiles away, and some arrows on the ground.
local PROBE = [[--exec=do
  for _, e in ipairs(world.query("inventory")) do
    local words = { world.assemblage(e), e.sprite.image or e.sprite.animation }
    for _, slot in ipairs(e.inventory.slots) do
      words[#words + 1] = slot.item and slot.count .. " " .. slot.item
    end
    print(table.concat(words, ", "))
  end
  for _, e in ipairs(world.query("pickup")) do
    if e.pickup.item:find("arrow") then print("lying", e.pickup.count, e.sprite.image) end
  end
end]]

---Opens the old save, and then looks at the near things, and at the far ones.
local function visit(mods)
  support.write("a.save", support.read(support.root .. "/tests/formats/wildmark-examples-1.save"))
  local function play(...)
    local words = { "play", "survival", "--headless", "--save=a.save", ... }
    return (run(0, table.move(mods, 1, #mods, #words + 1, words)))
  end
  play("--ticks=260")
  local near = play("--ticks=260", PROBE, "--exec=teleport 900")
  return near, play("--ticks=0", PROBE)
end

case("a save that was played with them keeps its chests, furnaces and their contents", function()
  local near, far = visit(MODS)
  has(near, "1 bow:bow, 2 chest:chest")
  has(near, "furnace:furnace, furnace:furnace_lit, 4 iron, 1 coal, 1 iron_bar")
  has(near, "lying\t3\tbow:arrow.png")
  has(far, "furnace:furnace, furnace:furnace_lit, 3 iron, 1 coal, 2 iron_bar")
  for _, seen in ipairs({ near, far }) do
    has(seen, "chest:chest, chest:shut.png, 7 diamond, 12 bow:arrow")
  end
end)

case("opened without them, that save has the game's own, with the same contents", function()
  local near, far = visit({})
  has(near, "1 bow, 2 chest")
  has(near, "lying\t3\tsurvival:arrow.png")
  for _, seen in ipairs({ near, far }) do
    has(seen, "\nchest, survival:chest_shut.png, 7 diamond, 12 arrow")
    has(seen, "\nfurnace, furnace_lit, 4 iron, ")
    has(seen, " 1 iron_bar")
  end
end)

-- That scenario names the other mods' things, which a pack now gets only if it depends on them.
case("they work together, in a mod that depends on them all", function()
  support.write(
    "all/pack.lua",
    'return { api = 1, depends = { "survival", "chest", "furnace", "bow", "cobalt" } }'
  )
  support.write("all/tests/together.lua", support.read(OLD .. "furnace/tests/together.lua"))
  local cobalt = "--mod=" .. support.root .. "/docs/examples/cobalt"
  has(run(0, { "test", "all", "--reload-every=50", cobalt, table.unpack(MODS) }), "1 passed")
end)

support.main()
