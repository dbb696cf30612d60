local farm = require "farm"
local inventory = require "survival:inventory"

local function field(name, run)
  scenario(name)(farm.field(run))
end

local function is_on_foot(t, player)
  t:equal({ player.rider, player.size.w, player.size.h }, { nil, 0.7, 1.7 })
  t:equal({ player.controller.speed, player.controller.jump }, { 7.5, 16 })
end

local function jump_height(t, player)
  local start, top = player.position.y, 0
  t:down("jump")
  for _ = 1, 50 do
    t:step()
    top = math.max(top, player.position.y - start)
  end
  t:up("jump")
  return top
end

for gene, wanted in pairs({ [10] = { 7.45, 2.9 }, [90] = { 13.05, 6.1 } }) do
  field(("a mount with speed and jump %d runs and jumps by them"):format(gene), function(t, player)
    local e = farm.animal(t, 22, { speed = gene, jump = gene })
    farm.ride(t, e)
    t:equal(inventory.count(player, "saddle"), 0)
    t:hold("right", 0.5)
    local x = player.position.x
    t:hold("right", 2)
    t:near((player.position.x - x) / 2, wanted[1], 0.01)
    t:equal({ e.position.x, e.position.y }, { player.position.x, player.position.y })
    t:near(jump_height(t, player), wanted[2], 0.25)
    t:wait(1)
    t:press("down")
    is_on_foot(t, player)
    t:equal(player.health.value, 100)
  end)
end

field("a stronger mount is faster, as its gene `riding_speed` says", function(t, player)
  local e = farm.animal(t, 22, { strength = 90 })
  farm.ride(t, e)
  t:hold("right", 1)
  t:near(player.velocity.x, 12.05, 1e-9)
  t:near(e.organism.genes.riding_speed, 12.05, 1e-9)
end)

field("a saddle is refused, with the reason, by the wild, the young and the weak", function(t)
  local wild = farm.animal(t, 60, nil, { tame = false })
  t:equal(farm.use(t, "saddle", wild), "Tame it first, with food")
  world.destroy(wild)
  local young = farm.animal(t, 60, nil, { age = 1 })
  t:equal(farm.use(t, "saddle", young), "It is too young. Feed it")
  world.destroy(young)
  local weak = farm.animal(t, 60, { strength = 29.9 })
  t:equal(farm.use(t, "saddle", weak), "Needs strength 30, has 29")
  t:press("up")
  local player = world.find("player")[1]
  t:equal({ player.rider, inventory.count(player, "saddle") }, { nil, 1 })
end)

for arms, limbs in ipairs({ "paws", "fins", "wings" }) do
  field(("only wings glide: " .. limbs), function(t, player)
    farm.ride(t, farm.animal(t, 22, { arms = arms }))
    player.position.y = 18
    t:down("jump")
    t:wait(2)
    t:equal(player.position.y > 12, limbs == "wings")
    t:wait(8)
    t:equal({ player.position.y, player.health.value == 100 }, { 2, limbs == "wings" })
  end)

  field(("only fins swim fast, and keep the rider afloat: " .. limbs), function(t, player)
    farm.ride(t, farm.animal(t, 22, { arms = arms }))
    for x = 0, farm.WIDTH - 1 do
      for y = 2, 9 do
        world.set_liquid(x, y, "water")
      end
    end
    t:wait(3)
    local x = player.position.x
    t:hold("right", 4)
    t:equal((player.position.x - x) / 4 > 10.25, limbs == "fins")
    t:equal(player.breath.left > 10, limbs == "fins")
  end)
end

field("a mount takes steps, and stops at a tunnel that is too low for a rider", function(t, player)
  local e = farm.animal(t, 22, { strength = 90 })
  farm.fill(26, 2, 60, 2)
  farm.fill(40, 5, 60, 9)
  farm.ride(t, e)
  t:hold("right", 3)
  t:equal({ player.position.x + player.size.w, player.position.y }, { 40, 3 })
  t:press("down")
  t:hold("right", 1)
  t:ok(player.position.x > 44)
  farm.point(t, e)
  t:press("up")
  t:equal({ player.rider, player.advice.text }, { nil, "There is no room to ride here" })
end)

field("a ride goes on after a save and a load", function(t, player)
  local e = farm.animal(t, 22)
  farm.ride(t, e)
  t:down("right")
  t:wait(1)
  t:reload()
  t:wait(1)
  t:up("right")
  t:equal({ player.velocity.x, e.position.x }, { 10.25, player.position.x })
  t:press("down")
  is_on_foot(t, player)
end)

field("fine fruit hastens a mount, and the player's own haste waits on foot", function(t, player)
  local e = farm.animal(t, 22)
  farm.ride(t, e)
  farm.hold("fine_berries")
  t:aim(100, 30)
  t:press("use_item")
  t:hold("right", 1)
  t:equal(player.velocity.x, 10.25)
  t:wait(0.5)
  farm.hold("fine_fruit")
  t:aim(e.position.x + 0.7, e.position.y + 0.4)
  t:press("use_item")
  t:hold("right", 1)
  t:equal(player.velocity.x, 15.375)
  t:press("down")
  t:equal(player.controller.speed, 11.25)
  t:wait(20)
  is_on_foot(t, player)
end)

field("a starving mount slows to half, and will not be mounted again", function(t, player)
  local e = farm.animal(t, 22)
  farm.ride(t, e)
  e.organism.energy = 0
  t:hold("right", 1)
  t:equal(player.velocity.x, 5.125)
  t:press("down")
  t:press("up")
  t:equal({ player.rider, player.advice.text }, { nil, "It is too hungry to carry you" })
end)

field("a rider's blows spare the mount", function(t)
  local e = farm.animal(t, 22)
  farm.ride(t, e)
  local health = e.organism.health
  farm.hold("sword")
  t:aim(e.position.x + 1, e.position.y + 0.4)
  t:hold("use_front", 0.5)
  t:equal(e.organism.health, health)
end)

field("a mount that dies leaves its rider on foot, and its saddle", function(t, player)
  local e = farm.animal(t, 22)
  farm.ride(t, e)
  e.organism.health = 0
  t:step(3)
  is_on_foot(t, player)
  t:equal((farm.dropped().saddle or 0) + inventory.count(player, "saddle"), 1)
end)

field("a rider who dies falls off, and the mount keeps its saddle", function(t, player)
  local e = farm.animal(t, 22)
  farm.ride(t, e)
  player.health.value = 0
  t:step(2)
  t:press("up")
  t:equal({ player.rider, player.controller.speed, e.livestock.saddled }, { nil, 0, true })
  t:command("new_run")
  t:step(2)
  is_on_foot(t, player)
end)

local function gallop(t, player, to)
  t:down("right")
  for beat = 1, 1200 do
    local blocked = player.body.on_right and beat % 8 > 0
    t[(blocked or player.swimmer.swimming) and "down" or "up"](t, "jump")
    t:step(6)
    player.health.value = 100
    if player.position.x > to or not player.rider then
      break
    end
    local mount = player.rider.mount.organism
    mount.health = mount.laws.health
  end
  t:up("right")
  t:up("jump")
  t:ok(player.position.x > to, "at " .. player.position.x)
end

scenario "a mount carries its rider over many chunks, and over an ecosystem's border" {
  seed = 1,
  run = function(t)
    local player, _, border = world.find("player")[1], life.borders(0)
    t:command("teleport " .. border - 250)
    t:wait(1)
    local e = farm.animal(t, player.position.x, { speed = 90, jump = 90 })
    local id = e.organism.id
    player.position.y = player.position.y + 3
    farm.ride(t, e)
    gallop(t, player, border + 250)
    t:reload()
    t:step(2)
    t:equal({ player.rider.mount.organism.id, #world.query("livestock") }, { id, 1 })
    t:command("teleport 0")
    t:wait(1)
    t:equal({ player.rider.mount.organism.id, #world.query("livestock") }, { id, 1 })
  end,
}

field("a ride goes on through a leap of days", function(t, player)
  local e = farm.animal(t, 22)
  local id = e.organism.id
  farm.ride(t, e)
  t:command("set_day 2")
  t:wait(1)
  local mount = player.rider.mount
  t:equal({ mount.organism.id, mount.position.x }, { id, player.position.x })
end)

field("a hungry mount passes food by, and is at home where it is left", function(t, player)
  local e = farm.animal(t, 22, nil, { energy = 10 })
  farm.ride(t, e)
  inventory.drop("fruit", 1, player.position.x + 4, farm.GROUND)
  t:wait(3)
  t:equal(e.errand.behavior, "bear_rider")
  player.position.x = 150
  t:wait(2)
  t:near(e.organism.home_x, 150, 2)
  t:press("down")
  t:wait(2)
  t:ok(e.errand.behavior ~= "bear_rider")
end)
