local health = require "survival:health"
local inventory = require "survival:inventory"

local FIELD = (".............\n"):rep(5) .. "......@......\n============="

local function yard(name, kit, run, map)
  scenario(name)({
    game = "survival",
    legend = {
      ["="] = { tile = "bedrock" },
      H = { tile = "ladder" },
      ["@"] = { spawn = "player" },
    },
    map = map or FIELD,
    run = function(t)
      for item in kit:gmatch("[^,]+") do
        t:command("give " .. item)
      end
      run(t, world.find("player")[1])
    end,
  })
end

local function use(t, layer, x, y, seconds)
  t:aim(x + 0.5, y + 0.5)
  t:hold("use_" .. layer, seconds or 0.05)
  t:step()
end

local function creature(x)
  return world.spawn("dropped_item", x, 1, { pickup = false, size = { w = 1, h = 1 }, health = {} })
end

local SHAFT = [[
  .......
  .......
  .......
  ===H===
  ===H===
  ===H===
  ...H...
  .@.H...
  =======
]]

local function to_ladder(t, player)
  t:down("right")
  t:wait_until(function()
    return player.position.x > 2.6
  end, 1)
  t:up("right")
end

yard("a ladder is climbed, held, stood on and gone down", "", function(t, player)
  to_ladder(t, player)
  t:hold("up", 0.5)
  local y = player.position.y
  t:near(y, 4, 0.5)
  t:equal(player.sprite.animation, "player_climb")
  t:wait(0.5)
  t:equal({ player.position.y, player.sprite.rate }, { y, 0 })
  t:hold("up", 1)
  t:wait(0.3)
  t:near(player.position.y, 6, 1e-6)
  t:equal(player.sprite.animation, "player_idle")
  t:hold("jump", 0.15)
  t:ok(player.position.y > 7)
  t:wait(1)
  t:hold("right", 0.3)
  t:hold("left", 0.8)
  t:ok(player.position.x < 2, "its top is walked over")
  t:equal(player.position.y, 6)
  to_ladder(t, player)
  t:wait(0.2)
  t:hold("down", 1.2)
  t:equal({ player.position.y, player.health.value, player.climber.grip }, { 1, 100, "none" })
end, SHAFT)

yard("with no ladder, up does nothing", "", function(t, player)
  t:hold("up", 0.3)
  t:equal(player.position.y, 1)
end)

yard("a ladder hangs from another, and is not lost under a block", "ladder 3", function(t, player)
  for y = 1, 3 do
    use(t, "front", 8, y)
  end
  use(t, "front", 8, 1, 0.4)
  t:equal(
    { world.tile(8, 1), world.tile(8, 2), inventory.count(player, "ladder") },
    { nil, "ladder", 1 }
  )
  world.set_tile(8, 1, "bedrock")
  world.set_tile(8, 6, "sand")
  t:wait(1)
  t:equal({ world.tile(8, 2), world.find("dropped_item")[1].pickup.item }, { "sand", "ladder" })
end)

yard("a hand lays one block; a hammer lays a row, and walls", "planks 20", function(t, player)
  local function drag(layer, y)
    t:down("use_" .. layer)
    for x = 8, 10 do
      t:aim(x + 0.5, y + 0.5)
      t:step()
    end
    t:up("use_" .. layer)
    t:step()
    return inventory.count(player, "planks")
  end
  t:equal(drag("back", 1), 20)
  t:equal(player.advice.text, "You need a hammer to build walls")
  t:equal(drag("front", 1), 19)
  t:command("give hammer")
  t:equal(drag("back", 1), 16)
  t:equal(drag("front", 2), 13)
end)

yard("a pick in the tool slot digs, whatever is in hand", "iron_pick, dirt 5", function(t, player)
  t:command("shift_stack 1")
  t:press("slot_2")
  world.set_tile(8, 1, "stone")
  use(t, "front", 8, 1, 0.4)
  t:equal({ inventory.count(player, "stone"), inventory.count(player, "dirt") }, { 1, 5 })
end)

yard("furniture takes a hammer and a floor, and falls when that goes", "table", function(t, player)
  use(t, "front", 8, 1)
  t:equal(player.advice.text, "You need a hammer to put that up")
  t:command("give hammer")
  world.set_tile(8, 1, "planks")
  use(t, "front", 8, 2)
  t:equal({ world.count("table"), player.advice.text }, { 0, "It needs a floor" })
  world.set_tile(9, 1, "planks")
  use(t, "front", 8, 2)
  t:wait(0.5)
  t:equal({ world.count("table"), inventory.count(player, "table") }, { 1, 0 })
  world.set_tile(9, 1, nil)
  t:wait(0.5)
  t:equal({ world.count("table"), world.find("dropped_item")[1].pickup.item }, { 0, "table" })
end)

yard("a painting needs a wall, and is any of four", "painting, hammer", function(t, player)
  use(t, "front", 8, 1)
  t:equal(player.advice.text, "It needs a wall behind it")
  for cell = 0, 3 do
    world.set_tile(8 + cell % 2, 1 + cell // 2, "planks", "back")
  end
  local seen = {}
  for _ = 1, 40 do
    use(t, "front", 8, 1)
    seen[world.find("painting")[1].sprite.animation] = true
    use(t, "front", 9, 2)
  end
  t:equal(seen, { painting_1 = true, painting_2 = true, painting_3 = true, painting_4 = true })
end)

yard("a torch in hand gives light", "torch", function(t, player)
  t:step()
  local lit = player.lamp.radius
  t:press("slot_2")
  t:ok(lit > 1.5 * player.lamp.radius)
end)

yard("a fist strikes at its own pace, and knocks back", "", function(t)
  local beast = creature(8)
  use(t, "front", 8, 1, 0.05)
  t:equal({ beast.health.value, beast.health.cause }, { 92, "Struck" })
  t:ok(beast.velocity.x > 0 and beast.position.y > 1)
  beast.position, beast.velocity = { x = 8, y = 1 }, { x = 0, y = 0 }
  use(t, "front", 8, 1, 0.2)
  t:equal(beast.health.value, 92)
  use(t, "front", 8, 1, 0.2)
  t:equal(beast.health.value, 84)
end)

yard("a sword sweeps one side, within reach", "sword", function(t, player)
  local near, tough, far, behind = creature(7), creature(8), creature(11), creature(4)
  tough.fighter = { defence = 4 }
  use(t, "front", 12, 3)
  t:equal(
    { near.health.value, tough.health.value, far.health.value, behind.health.value },
    { 68, 92, 100, 100 }
  )
  t:equal(player.health.value, 100)
end)

yard("no blow passes through a wall", "sword", function(t)
  local beast = creature(8)
  world.set_tile(7, 1, "stone")
  world.set_tile(7, 2, "stone")
  use(t, "front", 8, 1)
  t:equal(beast.health.value, 100)
end)

yard("the player is knocked away from a blow, and flinches", "", function(t, player)
  health.hurt(player, 10, "Bitten", creature(8))
  t:reload()
  t:ok(player.sprite.color ~= "#ffffff")
  t:wait(0.6)
  t:ok(player.position.x < 5.6)
  t:equal(player.sprite.color, "#ffffff")
end)

yard("something harvestable is dug anywhere in its box", "", function(t, player)
  local tree = world.spawn("chair", 8, 1, {
    fixture = false,
    size = { w = 1, h = 4 },
    harvestable = { hardness = 1, drops = { log = 3, fruit = 1 } },
  })
  t:down("use_front")
  t:aim(8.5, 1.5)
  t:wait(0.6)
  t:ok(world.alive(tree))
  t:aim(8.5, 3.5)
  t:wait(0.5)
  t:ok(not world.alive(tree))
  t:equal({ inventory.count(player, "log"), inventory.count(player, "fruit") }, { 3, 1 })
end)

yard("food is offered to a receiver, and not eaten", "fruit", function(t, player)
  player.energy.value, creature(8).receiver = 10, {}
  t:aim(8.5, 1.5)
  t:press("use_item")
  t:equal(inventory.count(player, "fruit"), 1)
  t:step()
  t:aim(3, 3)
  t:press("use_item")
  t:equal(inventory.count(player, "fruit"), 0)
end)

for tame, harm in pairs({ [true] = 0, [false] = 8 }) do
  local name = "a click with a block in hand takes %d health from a %s animal"
  yard(name:format(harm, tame and "tame" or "wild"), "brick 2", function(t)
    local e = world.spawn("animal", 8, 1, { organism = { tame = tame } })
    t:step(2)
    local before = e.organism.health
    use(t, "front", e.position.x, 1)
    t:near(before - e.organism.health, harm, 0.1)
  end)
end

yard(
  "a builder's click spares a wild animal, until it attacks",
  "brick 2,hammer",
  function(t, player)
    local e = world.spawn("animal", 8, 1, { organism = { hostile = false } })
    t:step(2)
    local before = e.organism.health
    use(t, "front", e.position.x, 1)
    t:near(e.organism.health, before, 0.1)
    t:equal(player.advice.text, "To strike it, take something else in hand")
    e.organism.attacker = player
    use(t, "front", e.position.x, 1)
    t:near(before - e.organism.health, 8, 0.1)
  end
)

local function in_hand()
  local picture = world.find("held_item")[1]
  return picture and picture.sprite.image:match("[%w_]+%.png")
end

yard(
  "what is in hand is drawn, and at work the better tool",
  "sword,iron_pick,stick",
  function(t, player)
    t:step(2)
    t:equal(in_hand(), "sword.png")
    t:press("slot_9")
    t:equal(in_hand(), nil)
    inventory.wear(player, 2)
    t:press("slot_3")
    t:equal(in_hand(), "stick.png")
    t:aim(8.5, 0.5)
    t:hold("use_front", 0.2)
    t:equal({ in_hand(), world.count("held_item") }, { "iron_pick.png", 1 })
  end
)

for ground, leaves in pairs({
  grass = { "leaves", "jungle_leaves", "needles" },
  snow = { "leaves", "needles", "needles" },
  jungle_grass = { "leaves", "jungle_leaves", "jungle_leaves" },
}) do
  yard("a tree's leaves suit its place on " .. ground, "", function(t)
    for leaf_type, name in ipairs(leaves) do
      world.set_tile(4 * leaf_type, 0, ground)
      local organism = { age = 9, genes = { leaf_type = leaf_type } }
      local e = world.spawn("tree", 4 * leaf_type, 1, { organism = organism })
      t:step(2)
      t:ok(e.harvestable.drops[name], name)
    end
  end)
end

yard("a bush shows berries only while it has some", "", function(t)
  local e = world.spawn("bush", 8, 1, { organism = { age = 10, fruit = 2 } })
  t:step(2)
  t:ok(e.sprite.image:find("berry_bush"))
  t:aim(8.5, 1.5)
  t:press("use_item")
  t:wait(0.5)
  t:ok(e.sprite.image:find("bare_bush"))
end)
