-- A bot that sees the world, and acts only by actions, the pointer, and what panels send.

local inventory = require "survival:inventory"

local Bot = {}
Bot.__index = Bot

local function middle(e)
  return e.position.x + e.size.w / 2
end

function Bot:distance(e)
  local dx, dy = middle(e) - middle(self.player), e.position.y - self.player.position.y
  return math.sqrt(dx * dx + dy * dy)
end

-- Of those on the surface that it has not given up on.
function Bot:nearest(component, suits)
  local best
  for _, e in ipairs(world.query(component)) do
    local shunned = (self.shunned[e] or 0) > world.tick()
      or e.position.y < world.skyline(middle(e)) - 3
    if not shunned and suits(e) and (not best or self:distance(e) < self:distance(best)) then
      best = e
    end
  end
  return best
end

function Bot:foe()
  return self:nearest("errand", function(e)
    return e.errand.target == self.player and self:distance(e) < 5
  end)
end

function Bot:hold(action, on)
  self.t[on and "down" or "up"](self.t, action)
end

function Bot:let_go()
  for _, action in ipairs({ "left", "right", "jump", "use_front", "use_back" }) do
    self:hold(action, false)
  end
end

-- Digs a step into the cliff ahead.
function Bot:dig_step(way)
  local x, y = middle(self.player), self.player.position.y + 0.5
  for _, cell in ipairs({ { x, y + 2 }, { x + way, y + 2 }, { x + way, y + 1 } }) do
    local tile = defs.tile[world.tile(cell[1], cell[2]) or ""]
    if tile and tile.solid then
      self:let_go()
      self.t:aim(cell[1], cell[2])
      self:hold("use_front", true)
      for _ = 1, 100 do
        self.t:step(world.tile(cell[1], cell[2]) and 6 or 0)
      end
      self:hold("use_front", false)
      return
    end
  end
end

-- Walks at it, doing `act` once it is that near, until that gives true or the thing has gone.
function Bot:go_for(e, reach, act)
  local player, done, stuck = self.player, false, 0
  for beat = 1, 300 do
    done = not world.alive(e) or self:distance(e) <= reach and act()
    if done or world.root.run.over or not e.errand and self:foe() then
      break
    end
    local dx = self:distance(e) > reach - 0.5 and middle(e) - middle(player) or 0
    self:hold("left", dx < -0.3)
    self:hold("right", dx > 0.3)
    local blocked = player.body.on_left or player.body.on_right
    self:hold("jump", player.swimmer.swimming or blocked and beat % 5 > 0)
    self.t:step(6)
    stuck = blocked and stuck + 1 or 0
    if stuck > 15 and player.body.on_ground then
      self:dig_step(dx > 0 and 1 or -1)
    end
  end
  self:let_go()
  self.t:step()
  self.shunned[e] = not done and world.tick() + 36000 or nil
  return done
end

function Bot:strike(e, reach)
  return self:go_for(e, reach, function()
    self.t:aim(middle(e), e.position.y + 0.4)
    self:hold("use_front", self.player.worker.job ~= "dig" or self.player.worker.target ~= nil)
    if e.errand and self.player.worker.job == "dig" then
      self:hold("use_front", false)
    end
  end)
end

function Bot:gather(e)
  return self:go_for(e, 2.5, function()
    self.t:press("pick_up")
    return true
  end)
end

function Bot:eat(item)
  for slot = 1, 40 do
    if inventory.at(self.player, slot) == item then
      self.t:command(("move_stack %d 10"):format(slot))
      self.t:aim(middle(self.player), self.player.position.y + 30)
      self.t:press("slot_10")
      self.t:press("use_item")
      self.t:press("slot_9")
      self.meals[item] = (self.meals[item] or 0) + 1
      return true
    end
  end
end

function Bot:hunt()
  local prey = self:nearest("errand", function(e)
    local one = e.organism
    return one.species == "animal" and one.laws.strength * one.laws.attack_speed * one.health < 400
  end)
  if prey and self:strike(prey, 2.5) then
    local meat = self:nearest("pickup", function(e)
      return e.pickup.item == "meat" and self:distance(e) < 10
    end)
    return meat and self:gather(meat)
  end
end

function Bot:forage()
  local plant = self:nearest("fruiting", function(e)
    return e.organism.fruit >= 1 and math.abs(middle(e) - self.camp) < 250
  end)
  return plant and self:gather(plant)
end

-- The most pressing thing. False if there is none.
function Bot:act()
  local player, foe = self.player, self:foe()
  if foe then
    return self:strike(foe, 2.5)
  elseif player.swimmer.swimming then
    return self:go_for(self:nearest("fruiting", world.alive), 1.5, function()
      return true
    end)
  elseif inventory.count(player, "log") == 0 then
    local tree = self:nearest("harvestable", function(e)
      local bystanders = world.overlapping(middle(e) - 8, e.position.y - 3, 16, 6, "errand")
      return (e.harvestable.drops.log or 0) > 0 and #bystanders == 0
    end)
    return tree and world.count("falling_tree") == 0 and self:strike(tree, 3)
  elseif not self.meals.meat and player.health.value > 70 then
    return player.energy.value < 98 and self:eat("meat")
      or inventory.count(player, "meat") == 0 and self:hunt()
  elseif player.energy.value < 70 then
    return self:eat("fruit") or self:eat("berries") or self:eat("mushroom") or self:forage()
  end
end

scenario "with bare hands the player fells a tree, hunts, eats and lives for three days" {
  terrain = "land",
  seed = 1,
  run = function(t)
    local player, run = world.find("player")[1], world.root.run
    local bot = { t = t, player = player, camp = player.position.x, shunned = {}, meals = {} }
    setmetatable(bot, Bot)
    t:press("slot_9")
    while run.days < 3 and not run.over do
      t:wait(bot:act() and 0.1 or 1.5)
    end
    t:equal({ run.days, run.over, run.cause }, { 3, false, "" })
    t:ok(inventory.count(player, "log") > 0, "it has felled a tree")
    t:ok(life.census("animal", 0).deaths.harm > 0 and bot.meals.meat, "it has hunted")
    t:ok((bot.meals.fruit or 0) + (bot.meals.berries or 0) > 5, "it has lived off the land")
  end,
}
