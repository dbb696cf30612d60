-- Fights a great beast by input. It goes by what is on the screen, and is as slow as a person to
-- notice a warning.

local inventory = require "survival:inventory"

---It eats a pie, if it has one, when its health is below this.
local HURT = 45

local REACTION_SECONDS, MARGIN = 0.3, 0.35

local function middle(e)
  return e.position.x + e.size.w / 2, e.position.y + e.size.h / 2
end

---The marks that have been noticed. The strip of a charge is not run from, but jumped.
local function marks()
  local found = {}
  for _, e in ipairs(world.query("menace")) do
    local noticed = e.menace.warned - e.menace.warning > REACTION_SECONDS
    found[#found + 1] = noticed and e.size.w < 10 and e or nil
  end
  return found
end

local function is_safe(dangers, player, dx, dy)
  local x, y = middle(player)
  for _, e in ipairs(dangers) do
    local at_x, at_y = middle(e)
    local beside = math.abs(x + dx - at_x) > (e.size.w + player.size.w) / 2 + MARGIN
    if not beside and math.abs(y + dy - at_y) < (e.size.h + player.size.h) / 2 + MARGIN then
      return false
    end
  end
  return true
end

---Whether there is lava, a vent or a drop at that distance.
local function is_pit(player, dx)
  local x, y = middle(player) + dx, player.position.y
  for row = y + 0.5, y - 4, -1 do
    local tile = defs.tile[world.tile(x, row) or ""]
    if world.liquid(x, row) == "lava" or tile and tile.erupts then
      return true
    elseif tile and (tile.solid or tile.one_way) then
      return false
    end
  end
  return true
end

---The quickest way out of the marks.
local function escape(dangers, player)
  local swims = player.swimmer.swimming
  for far = 0.5, 7, 0.5 do
    for _, way in ipairs({ { 0, 1 }, { -1, 0 }, { 1, 0 } }) do
      local open = swims or way[2] == 0 and not is_pit(player, way[1] * far)
      if open and is_safe(dangers, player, way[1] * far, way[2] * far) then
        return way[1], way[2] > 0
      end
    end
  end
  return 0, true
end

local function must_jump(beast, player)
  local x = middle(player)
  for _, e in ipairs(world.query("menace", "velocity")) do
    local seconds = (x - middle(e)) / e.velocity.x
    if e.menace.rolls and seconds > 0 and seconds < 0.3 then
      return true
    end
  end
  local seconds = (x - middle(beast) - beast.beast.way * beast.size.w / 2) / 14 * beast.beast.way
  return beast.figure.pose == "rush" and seconds > -0.1 and seconds < 0.33
end

local function decide(beast, player)
  local dangers = marks()
  if not is_safe(dangers, player, 0, 0) then
    return escape(dangers, player)
  end
  local x, y = middle(player)
  local to_x, to_y = middle(beast)
  local way = math.abs(to_x - x) > beast.size.w / 2 + 1.6 and (to_x < x and -1 or 1) or 0
  local swims = player.swimmer.swimming
  local winding_up = beast.beast.move == "charge" and beast.figure.pose == "crouch"
  local darting = swims and beast.figure.pose == "strike" or winding_up
  if darting or not is_safe(dangers, player, way, 0) or not swims and is_pit(player, way) then
    way = 0
  end
  if swims then
    return way, not is_safe(dangers, player, 0, -0.4) or to_y > y and not darting and not dangers[1]
  end
  local blocked = way ~= 0 and (player.body.on_left or player.body.on_right)
  return way, must_jump(beast, player) or blocked or player.controller.rising
end

---@param hands table
---@param done fun(): boolean
return function(hands, done)
  local t, player = hands.t, hands.player
  local function is_over()
    return world.count("great_beast") == 0 or world.root.run.over or done()
  end
  repeat
    t:down("use_front")
    t:wait_until(function()
      local beast = world.query("beast")[1]
      if beast then
        hands:steer(decide(beast, player))
        t:aim(middle(beast))
      end
      return is_over() or player.health.value < HURT and hands:count("pie") > 0
    end, 180)
    t:up("use_front")
    hands:steer(0)
    if not is_over() then
      local weapon = inventory.chosen(player)
      hands:take("pie")
      hands:press_at("use_item", player.position.x, player.position.y + 9)
      hands:take(weapon)
    end
  until is_over()
end
