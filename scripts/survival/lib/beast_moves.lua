-- The moves of the great beasts. Each is a timeline: a warning, a blow, and a time to hit back.

local menaces = require "menaces"
local motion = require "beast_motion"

---@class BeastTurn
---@field e Entity the beast, which has been halted
---@field player Entity
---@field time number seconds into the move, at a tempo of 1
---@field at fun(time: number): boolean whether that time has come in this very tick

---@class BeastMove
---@field range number it starts this near to the player, in tiles between their middles
---@field poses (string|number)[] a pose and the time until which it is held, and so on
---@field step fun(turn: BeastTurn)

---@type table<string, BeastMove>
local moves = {}

---A rush along the ground is this low, so that a jump clears it.
local LOW = 1.2

---A beast backs off this fast before a charge, which leaves room to jump it.
local BACKING = 5

local CHARGE_SPEED, DART_SPEED, WAVE_SPEED, SPINE_SPEED, PULL = 14, 15, 9, 9, 3.4

---@param e Entity
---@return number x
---@return number y
local function mouth(e)
  local x, y = motion.middle(e)
  return x + e.beast.way * e.size.w / 2, y
end

---@param player Entity
---@return number x
---@return number y of the floor there
local function under(player)
  local x = motion.middle(player)
  return x, motion.floor(x, player.position.y + 0.1)
end

---@param e Entity
---@param reach number past its mouth
---@return Box
local function jaws(e, reach)
  local x, w = motion.middle(e), e.size.w / 2 + reach
  local y = e.position.y - (e.beast.realm == "sea" and 0.2 or 0)
  return { x = e.beast.way > 0 and x or x - w, y = y, w = w, h = 2.9 }
end

---@param e Entity
local function send_waves(e)
  for way = -1, 1, 2 do
    local flight = { x = motion.middle(e) + way * 2, y = e.position.y, vy = 0, seconds = 1.8 }
    flight.vx = way * WAVE_SPEED
    menaces.launch(e, "shock_wave", flight, 0.7)
  end
end

---@param e Entity
local function crash(e)
  sound.play("beast_crash", e)
  particles.emit("beast_dust", (motion.middle(e)), e.position.y + 0.3)
  menaces.shake(0.35)
end

moves.bite = {
  range = 4,
  poses = { "rear", 0.8, "strike", 1.1, "", 1.7 },
  step = function(turn)
    if turn.at(0) then
      menaces.mark(turn.e, jaws(turn.e, 2), 0.8, 1)
    elseif turn.at(0.8) then
      sound.play("beast_bite", turn.e)
    end
  end,
}

moves.charge = {
  range = 11,
  poses = { "crouch", 1, "rush", 2.1, "dazed", 3.7 },
  step = function(turn)
    local e, x = turn.e, motion.middle(turn.e)
    local way, long = e.beast.way, 1.1 * CHARGE_SPEED - 0.6 * BACKING + e.size.w / 2
    if turn.at(0) then
      menaces.mark(e, { x = way > 0 and x or x - long, y = e.position.y, w = long, h = LOW }, 1, 0)
    elseif turn.time < 0.6 then
      motion.walk(e, turn.player, -way * BACKING * e.beast.tempo)
    elseif turn.time > 1 and turn.time < 2.1 then
      motion.walk(e, turn.player, way * CHARGE_SPEED * e.beast.tempo)
      local box = { x = mouth(e) - 0.8, y = e.position.y, w = 1.6, h = LOW }
      menaces.strike(box, e, menaces.blow_of(e, 1.2))
      particles.emit("chips", x, e.position.y)
    end
  end,
}

moves.leap = {
  range = 10,
  poses = { "crouch", 0.6, "rear", 1.6, "dazed", 3 },
  step = function(turn)
    local e, beast = turn.e, turn.e.beast
    if turn.at(0.6) then
      beast.aim_x, beast.aim_y = under(turn.player)
      menaces.mark(e, { x = beast.aim_x - 2.5, y = beast.aim_y, w = 5, h = 2 }, 1, 1.3)
    elseif turn.at(1.6) then
      crash(e)
      if beast.phase > 1 then
        send_waves(e)
      end
    elseif turn.time > 0.6 and turn.time < 1.6 then
      local left = math.max(1.6 - turn.time, 0.05)
      e.velocity = {
        x = (beast.aim_x - motion.middle(e)) / left * beast.tempo,
        y = ((beast.aim_y - e.position.y) / left + 22 * left) * beast.tempo,
      }
    end
  end,
}

moves.stomp = {
  range = 8,
  poses = { "rear", 0.9, "strike", 1.2, "rear", 1.9, "strike", 2.2, "dazed", 3.2 },
  step = function(turn)
    local e = turn.e
    if turn.at(0) or turn.at(1) then
      menaces.mark(e, { x = motion.middle(e) - 3, y = e.position.y, w = 6, h = 0.8 }, 0.9, 0.8)
    elseif turn.at(0.9) or turn.at(1.9) then
      crash(e)
      send_waves(e)
    end
  end,
}

moves.burrow = {
  range = 12,
  poses = { "crouch", 2, "rear", 2.4, "dazed", 3.8 },
  step = function(turn)
    local e, beast = turn.e, turn.e.beast
    if turn.at(0) then
      crash(e)
    elseif turn.at(0.9) then
      beast.aim_x, beast.aim_y = under(turn.player)
      e.position = { x = beast.aim_x - e.size.w / 2, y = beast.aim_y - 4.5 }
      menaces.mark(e, { x = beast.aim_x - 2.5, y = beast.aim_y, w = 5, h = 3.5 }, 1.1, 1.3)
    elseif turn.at(2) then
      crash(e)
    end
    e.figure.visible = turn.time < 0.7 or turn.time > 1.85
    if turn.time < 2.15 then
      e.velocity.y = (turn.time < 0.7 and -6.5 or turn.time > 1.85 and 16 or 0) * beast.tempo
    end
    if turn.time > 1 and turn.time < 2 and world.tick() % 6 == 0 then
      particles.emit("rubble", beast.aim_x, beast.aim_y)
    end
  end,
}

moves.spit = {
  range = 11,
  poses = { "rear", 0.7, "strike", 1.1, "", 2.4 },
  step = function(turn)
    local e, seconds = turn.e, 1.2
    if not turn.at(0.7) then
      return
    end
    sound.play("beast_spit", e)
    local from_x, from_y = mouth(e)
    for place = -e.beast.phase // 2, (e.beast.phase + 1) // 2 do
      local x = motion.middle(turn.player) + 4 * place
      local y = motion.floor(x, turn.player.position.y + 0.5)
      local splash = { x = x - 0.9, y = y, w = 1.8, h = 1.4 }
      menaces.mark(e, splash, seconds * e.beast.tempo, 0.7).menace.effect = e.beast.effect
      local gravity = defs.assemblage.beast_glob.gravity.scale * defs.game.survival.gravity
      local flight = { x = from_x, y = from_y, seconds = seconds }
      flight.vx, flight.vy = (x - from_x) / seconds, (y - from_y) / seconds + gravity * seconds / 2
      menaces.launch(e, "beast_glob", flight, 0).sprite.color = e.beast.color
    end
  end,
}

moves.spines = {
  range = 10,
  poses = { "rear", 0.9, "strike", 1.2, "", 2.4 },
  step = function(turn)
    local e, beast = turn.e, turn.e.beast
    local x, y = motion.middle(e)
    if turn.at(0) then
      beast.aim_x, beast.aim_y = motion.middle(turn.player)
      menaces.mark(e, { x = beast.aim_x - 0.6, y = beast.aim_y - 0.6, w = 1.2, h = 1.2 }, 0.9, 0)
    elseif turn.at(0.9) then
      sound.play("beast_spit", e)
      for fan = -beast.phase, beast.phase do
        local angle = math.atan(beast.aim_y - y, beast.aim_x - x) + 0.55 * fan
        local flight = { x = x + 3 * math.cos(angle), y = y + 2 * math.sin(angle), seconds = 2 }
        flight.vx, flight.vy = SPINE_SPEED * math.cos(angle), SPINE_SPEED * math.sin(angle)
        menaces.launch(e, "beast_spine", flight, 0.7).sprite.angle = angle
      end
    end
  end,
}

moves.erupt = {
  range = 16,
  poses = { "rear", 2.7, "dazed", 3.9 },
  step = function(turn)
    if turn.at(0) or turn.at(0.6) or turn.at(1.2) or turn.at(1.8) then
      local realm, x, y = turn.e.beast.realm, under(turn.player)
      y = realm == "sea" and turn.player.position.y - 1.5 or y
      menaces.mark(turn.e, { x = x - 0.8, y = y, w = 1.6, h = 4 }, 0.85, 0.9, realm .. "_eruption")
    end
  end,
}

---A straight dash through where the player was, whose warning starts at a time.
---@param turn BeastTurn
---@param start number
local function dart(turn, start)
  local e, beast, x, y = turn.e, turn.e.beast, motion.middle(turn.e)
  if turn.at(start) then
    local to_x, to_y = motion.middle(turn.player)
    beast.way = to_x < x and -1 or 1
    local slope = math.max(-0.7, math.min((to_y - y) / math.max(math.abs(to_x - x), 1), 0.7))
    beast.aim_x, beast.aim_y = beast.way, slope
    for along = 2, 0.8 * DART_SPEED + 3, 2 do
      local box = { x = x + beast.way * along - 1, y = y + slope * along - 0.9, w = 2, h = 1.8 }
      menaces.mark(e, box, 1, 0)
    end
  elseif turn.time > start + 1 and turn.time < start + 1.8 then
    local speed = DART_SPEED * beast.tempo
    e.velocity = { x = beast.aim_x * speed, y = beast.aim_y * speed }
    local box = { x = x + beast.way * 2 - 1, y = y + beast.aim_y * 2 - 0.8, w = 2, h = 1.6 }
    menaces.strike(box, e, menaces.blow_of(e, 1.2))
    particles.emit("beast_bubbles", x - beast.way * 3, y)
  end
end

moves.dart = {
  range = 9,
  poses = { "", 1, "strike", 1.8, "dazed", 3.6 },
  step = function(turn)
    dart(turn, 0)
  end,
}

moves.frenzy = {
  range = 9,
  poses = { "", 1, "strike", 1.8, "", 2.9, "strike", 3.7, "dazed", 5.9 },
  step = function(turn)
    dart(turn, turn.time < 1.9 and 0 or 1.9)
  end,
}

moves.whirlpool = {
  range = 7,
  poses = { "rear", 2.2, "", 2.5, "dazed", 4 },
  step = function(turn)
    local e, player, x, y = turn.e, turn.player, mouth(turn.e)
    if turn.at(0) then
      menaces.mark(e, jaws(e, 2.5), 2.2, 1.5)
    elseif turn.at(2.2) then
      sound.play("beast_bite", e)
    elseif turn.time < 2.2 then
      local at_x, at_y = motion.middle(player)
      local far = math.sqrt((x - at_x) ^ 2 + (y - at_y) ^ 2) + 0.5
      if player.swimmer and player.swimmer.swimming and far < 12 then
        -- The water's drag takes a sixth of a swimmer's speed each tick, and a fifteenth upward.
        player.velocity.x = player.velocity.x + PULL * (x - at_x) / far / 6
        player.velocity.y = player.velocity.y + PULL * (y - at_y) / far / 15
      end
      particles.emit(e.beast.way > 0 and "inrush_left" or "inrush_right", x + e.beast.way * 5, y)
    end
  end,
}

return moves
