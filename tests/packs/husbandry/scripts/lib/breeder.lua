-- A scripted player who sets out, with nothing, to breed a faster mount. It knows only what is on
-- the screen, and acts only by actions, the pointer, and the commands that screens send.

local heredity = require "survival:heredity"
local husbandry = require "survival:husbandry"
local inventory = require "survival:inventory"

local Breeder = {}
Breeder.__index = Breeder

local SIGHT = 15
local FOODS = { "berries", "fruit", "fine_berries", "fine_fruit", "mushroom", "meat" }

---It first keeps within this many tiles of the start, where no animal is hostile, and goes further
---each minute.
local SAFE = 120

---The minutes for which it looks for a second race.
local SEARCHING = 5

---The seconds that a person takes to read a label and point, and to consult the field guide.
local THINKING, READING = 2, 15

---@param t any
---@return table
function Breeder.new(t)
  local player = world.find("player")[1]
  return setmetatable({ t = t, player = player, shunned = {}, way = 1, meals = 0 }, Breeder)
end

local function middle(e)
  return e.position.x + e.size.w / 2
end

function Breeder:distance(e)
  local dx, dy = middle(e) - middle(self.player), e.position.y - self.player.position.y
  return math.sqrt(dx * dx + dy * dy)
end

---The nearest in sight and on the surface, of those that it has not given up on.
function Breeder:nearest(component, suits)
  local best, least = nil, SIGHT
  for _, e in ipairs(world.query(component, "size")) do
    local shunned = (self.shunned[e] or 0) > world.tick()
    if not shunned and self:distance(e) < least and suits(e) then
      if e.position.y > world.surface(middle(e)) - 3 then
        best, least = e, self:distance(e)
      end
    end
  end
  return best
end

---Walks for a tenth of a second, jumping at walls and in water.
function Breeder:walk(way)
  local t, player = self.t, self.player
  local blocked = (player.body.on_left or player.body.on_right) and world.tick() % 30 >= 6
  for action, on in pairs({
    left = way < 0,
    right = way > 0,
    pick_up = way ~= 0,
    jump = player.swimmer.swimming or way ~= 0 and blocked,
  }) do
    t[on and "down" or "up"](t, action)
  end
  t:step(6)
end

---@return boolean arrived
function Breeder:approach(e, reach)
  for _ = 1, 150 do
    if not world.alive(e) or self:distance(e) <= reach then
      break
    end
    self:walk(middle(e) > middle(self.player) and 1 or -1)
  end
  self:walk(0)
  local arrived = world.alive(e) and self:distance(e) <= reach + 1
  self.shunned[e] = not arrived and world.tick() + 3600 or nil
  return arrived
end

---Walks on for a second, digs stairs if it is stuck, and turns round far from the start.
function Breeder:explore()
  local x = self.player.position.x
  for _ = 1, 10 do
    self:walk(self.way)
  end
  self.stuck = math.abs(self.player.position.x - x) < 1 and (self.stuck or 0) + 1 or 0
  local range = SAFE + 40 * world.tick() / 3600
  if self.stuck > 8 or self.player.position.x * self.way > range then
    self.way, self.stuck = -self.way, 0
  elseif self.stuck > 1 then
    self:hold({})
    self.t:aim(middle(self.player) + 2 * self.way, self.player.position.y + 3.5)
    self.t:up("jump")
    self.t:hold("use_front", 5)
  end
end

---Takes the first of these items that it has in hand; or empties its hand.
---@return boolean found
function Breeder:hold(items)
  for _, item in ipairs(items) do
    for slot = 1, self.player.inventory.size do
      if inventory.at(self.player, slot) == item then
        self.t:command(("move_stack %d 1"):format(slot))
        self.t:press("slot_1")
        return true
      end
    end
  end
  self.t:press("slot_10")
  return false
end

function Breeder:food()
  local count = 0
  for _, item in ipairs(FOODS) do
    count = count + inventory.count(self.player, item)
  end
  return count
end

function Breeder:forage()
  local plant = self:nearest("fruiting", function(e)
    return e.organism.fruit >= 1
  end)
  local found = plant
    or self:nearest("pickup", function(e)
      return e.pickup.item == "meat"
    end)
  local prey = not found
    and self:food() < 2
    and self.player.health.value > 70
    and self:nearest("errand", function(e)
      return e.organism.species == "animal" and not e.organism.tame
    end)
  if found and self:approach(found, 2) then
    self.t:press("pick_up")
  elseif prey then
    self:strike(prey, 2.5)
  elseif not found then
    self:explore()
  end
  return true
end

---Points at the side of the animal on which its own label shows, and presses a key.
---@return boolean pressed
function Breeder:press_at(e, action)
  for _, share in ipairs(self:approach(e, 4.5) and { 0.5, 0, 1 } or {}) do
    local x, y = e.position.x + share * e.size.w, e.position.y + e.size.h / 2
    local function away(other)
      return (middle(other) - x) ^ 2 + (other.position.y + other.size.h / 2 - y) ^ 2
    end
    local clear = true
    for _, other in ipairs(world.overlapping(x - 0.25, y - 0.25, 0.5, 0.5, "errand")) do
      clear = clear and (other == e or away(other) > away(e))
    end
    if clear then
      self.t:aim(x, y)
      self.t:press(action)
      self.t:step()
      return true
    end
  end

  -- It walks off, so that its followers string out.
  local from = self.player.position.x
  for _, way in ipairs(from > 0 and { -1, 1 } or { 1, -1 }) do
    for _ = 1, math.abs(self.player.position.x - from) < 4 and 15 or 0 do
      self:walk(way)
    end
  end
  self:walk(0)
  self.t:wait(2)
  return false
end

function Breeder:feed(e)
  self.t:wait(THINKING)
  local before = self:food()
  if self:hold(FOODS) and world.alive(e) then
    self:press_at(e, "use_item")
  end
  self.meals = self.meals + before - self:food()
  self:hold({})
end

function Breeder:tame(e)
  self:feed(e)
  if world.alive(e) and e.organism.tame then
    self.wild_best = math.max(self.wild_best or 0, e.organism.genes.riding_speed)
    self:press_at(e, "whistle")
  end
end

function Breeder:strike(e, reach)
  self:hold({})
  for _ = 1, 20 do
    if not self:approach(e, reach) then
      break
    end
    self.t:aim(middle(e), e.position.y + 0.5)
    self.t:hold("use_front", e.errand and 0.4 or 4)
  end
end

function Breeder:make_saddle()
  local player = self.player
  for _, recipe in ipairs({ "cut_fronds", "pine_wool", "planks", "saddle" }) do
    local wanted = recipe ~= "planks" or inventory.count(player, "planks") < 2
    while wanted and inventory.can_craft(player, recipe) do
      self.t:command("craft " .. recipe)
      self.t:wait(THINKING)
      wanted = recipe ~= "planks" and recipe ~= "saddle"
    end
  end
  local tree = inventory.count(player, "saddle") == 0
    and self:nearest("harvestable", function(e)
      return (e.harvestable.drops.log or 0) > 0
    end)
  if tree then
    self:strike(tree, 3)
    self.t:wait(THINKING)
  elseif tree == nil then
    self:explore()
  end
end

---@return Entity[] herd those of its tame animals that are near, the fastest first
function Breeder:herd()
  local herd = {}
  for _, e in ipairs(world.query("errand", "organism")) do
    local fit = e.organism.tame and e.organism.species == "animal"
    local near = self:distance(e) < 60 and (self.shunned[e] or 0) <= world.tick()
    herd[#herd + 1] = fit and near and e or nil
  end
  table.sort(herd, function(a, b)
    return a.organism.genes.riding_speed > b.organism.genes.riding_speed
  end)
  return herd
end

---Reads the field guide's best mate for the fastest of the herd, again after every third birth.
---@return Entity
function Breeder:mate_for(herd)
  if self.advised ~= herd[1] or not world.alive(self.mate) or #herd > self.counted + 2 then
    local parents = {}
    for i, e in ipairs(herd) do
      parents[i] = { genes = e.organism.genes, dominance = e.organism.laws.dominance }
    end
    local best = heredity.best_mate("animal", table.remove(parents, 1), parents, "riding_speed")
    self.advised, self.mate, self.counted = herd[1], herd[best + 1], #herd
    self.t:wait(READING)
  end
  return self.mate
end

---Does the most pressing thing toward riding a bred mount whose speed is `gain` above that of the
---fastest animal that it tamed.
function Breeder:act(gain)
  local player, herd = self.player, self:herd()
  local foe = self:nearest("errand", function(e)
    local victim = e.errand.purpose == "attack" and not e.organism.tame and e.errand.target
    return victim == player and self:distance(e) < 4
      or victim and victim.organism and victim.organism.tame and player.health.value > 50
  end)
  if world.root.run.over then
    self.t:wait(READING)
    return self.t:command("new_run")
  elseif foe then
    return self:strike(foe, 2.5)
  elseif player.comfort.felt < player.comfort.low and math.abs(player.position.x) > 20 then
    self.way = player.position.x > 0 and -1 or 1
    return self:explore()
  elseif player.energy.value < 30 and self:hold(FOODS) then
    self.t:aim(middle(player), player.position.y + 20)
    return self.t:press("use_item")
  elseif inventory.count(player, "saddle") == 0 and not self.saddled then
    return self:make_saddle()
  end
  self.foraging = self:food() < (self.foraging and 6 or 1)
  if self.foraging then
    return self:forage()
  end

  -- Close kin have young much like themselves, so for a while it looks for a second race.
  local races, count = {}, 0
  for _, e in ipairs(herd) do
    races[e.organism.race], count = true, count + (races[e.organism.race] and 0 or 1)
  end
  local wild = count < 3
    and self:nearest("errand", function(e)
      local organism = e.organism
      local new = organism.species == "animal" and (#herd < 3 or not races[organism.race])
      return new and not organism.tame and not organism.hostile
    end)
  if wild then
    return self:tame(wild)
  elseif #herd < 2 or count < 2 and world.tick() < SEARCHING * 3600 then
    return self:food() < 30 and self:forage() or self:explore()
  end

  local best = herd[1]
  local fast_enough = best.organism.genes.riding_speed >= self.wild_best + gain
    and husbandry.is_fit(best.organism.genes, "mount")
  if fast_enough and husbandry.is_grown(best.organism) then
    if self:hold({ "saddle" }) then
      self:press_at(best, "use_item")
      self.saddled = inventory.count(player, "saddle") == 0
    end
    return self:approach(best, 1.5) and self.t:press("up")
  end
  for _, e in ipairs({ best, self:mate_for(herd) }) do
    if not world.alive(e) then
      return
    elseif not (e.livestock and e.livestock.following) then
      return self:press_at(e, "whistle")
    elseif not e.organism.eager then
      return self:feed(e)
    end
  end
  self:walk(0)
  self.t:wait(1)
end

return Breeder
