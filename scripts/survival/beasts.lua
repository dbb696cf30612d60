-- The fight with a great beast: its entrance, its choice of moves, its phases and its end.

local beasts = require "beasts"
local menaces = require "menaces"
local motion = require "beast_motion"
local moves = require "beast_moves"

---The shares of its health at which a beast enters its second and third phases.
local PHASES = { 0.66, 0.33 }

---What each later phase adds to a beast's tempo.
local HASTE_A_PHASE = 0.1

---In seconds: a roar, the longest chase before one move, and the throes of death.
local ROAR, CHASE, THROES = 2, 2.2, 2.5

---It leaves a player who is FAR tiles off for LOST seconds, or hidden for BORED seconds.
local FAR, LOST, BORED = 40, 6, 45

---What its defence is while it roars, and while it is dazed.
local ROARING_DEFENCE, DAZED_DEFENCE = 4, 0.7

component "saga" {
  doc = "On world.root: the story of the great beasts, over all runs.",
  fields = {
    slain = { type = "table", doc = "Each has `realm`, `name`, `title`, `looks`, `rank`, `day`." },
    waiting = { type = "table", doc = "By realm: the line of a beast that was called and lives." },
    hearts = { type = "table", doc = "By realm: true if its heart is set in the Wildmark stones." },
    ended = { type = "integer", min = 0, doc = "The day of the ending, or 0." },
    stalked = { type = "integer", min = 0, doc = "The last year in which a beast came unbidden." },
    omen = { type = "number", min = 0, unit = "s", doc = "The time until that beast comes." },
  },
}

component "beast" {
  doc = "A great beast.",
  fields = {
    realm = { type = "enum", values = { "land", "sea", "deep" } },
    name = "",
    title = { type = "string", doc = "Its rank and its race." },
    looks = { type = "table", doc = "What its figure is built from." },
    rank = { type = "integer", default = 1, min = 1 },
    unbidden = { type = "boolean", doc = "It came with the winter, and not to an altar." },
    harm = { type = "number", min = 0, doc = "Of a bite. Other moves do a multiple of this." },
    speed = { type = "number", min = 0, unit = "tiles/s" },
    quickness = { type = "number", default = 1, min = 0.1, doc = "Its tempo in the first phase." },
    tempo = { type = "number", default = 1, min = 0.1, doc = "Multiplies the pace of its moves." },
    moves = { type = "table", doc = "Names. It has three at first, and one more in each phase." },
    effect = { type = "effect", doc = "What its spit does." },
    color = { type = "color", default = "#ffffff", doc = "Of its spit." },
    phase = { type = "integer", default = 1, min = 1, max = 3 },
    state = { type = "enum", values = { "roar", "chase", "move", "dying" } },
    move = { type = "string", doc = "The move that it is making, or is closing in for." },
    time = { type = "number", min = 0, unit = "s", doc = "Since the state began." },
    way = { type = "integer", default = 1, min = -1, max = 1, doc = "1 is to the right." },
    aim_x = 0.0,
    aim_y = 0.0,
    lost = { type = "number", min = 0, unit = "s", doc = "Time out of reach of the player." },
    seen = { type = "integer", doc = "The last tick in which it was not dormant." },
  },
}

event "beast_called" { doc = "{ beast }: a great beast has appeared." }
event "beast_slain" { doc = "{ realm, by }: a great beast has died, and left its heart." }

---@param beast Component.beast
---@param state "roar"|"chase"|"move"|"dying"
local function enter(beast, state)
  beast.state, beast.time = state, 0
end

---Chooses a move other than the last, and starts to close in for it. An elder knows them all.
---@param beast Component.beast
local function choose(beast)
  local others = {}
  for i = 1, beast.rank > 1 and #beast.moves or 2 + beast.phase do
    others[#others + 1] = beast.moves[i] ~= beast.move and beast.moves[i] or nil
  end
  beast.move = others[math.random(#others)]
  enter(beast, "chase")
end

---@param e Entity
---@param player Entity
local function face(e, player)
  e.beast.way = motion.middle(player) < motion.middle(e) and -1 or 1
end

---By state. Each gives the pose to show.
---@type table<string, fun(e: Entity, player: Entity, dt: number): string>
local states = {}

function states.roar(e, player)
  local beast = e.beast
  if beast.time == 0 then
    sound.play("beast_roar", e)
    particles.emit(beast.realm == "sea" and "beast_bubbles" or "beast_dust", e)
    beast.tempo = beast.quickness + HASTE_A_PHASE * (beast.phase - 1)
  end
  face(e, player)
  menaces.shake(0.18)
  if beast.time > ROAR then
    choose(beast)
  end
  return "rear"
end

function states.chase(e, player, dt)
  local beast = e.beast
  face(e, player)
  if PHASES[beast.phase] and e.health.value < PHASES[beast.phase] * e.health.most then
    beast.phase = beast.phase + 1
    enter(beast, "roar")
    return ""
  end
  local near = motion.approach(e, player, moves[beast.move].range)
  if beast.realm == "land" and not motion.sees(e, player) then
    -- A wall keeps it off, but not if the player strikes at it from behind one.
    motion.approach(e, player, 1)
    beast.lost = beast.lost + dt * LOST / BORED
    if e.health.since < LOST and beast.time > 1 then
      beast.move, beast.lost = "erupt", 0
      enter(beast, "move")
    end
  elseif near and beast.time > 0.25 then
    beast.lost = 0
    enter(beast, "move")
  elseif beast.time > CHASE then
    choose(beast)
  end
  return ""
end

function states.move(e, player, dt)
  local beast, move = e.beast, moves[e.beast.move]
  local time = beast.time * beast.tempo
  local before = beast.time > 0 and (beast.time - dt) * beast.tempo or -1
  move.step({
    e = e,
    player = player,
    time = time,
    at = function(moment)
      return before < moment - 1e-6 and time >= moment - 1e-6
    end,
  })
  if before < 0 then
    sound.play("beast_growl", e)
  end
  for i = 1, #move.poses, 2 do
    if time < move.poses[i + 1] then
      return move.poses[i] --[[@as string]]
    end
  end
  choose(beast)
  return ""
end

function states.dying(e, player)
  local x, y = motion.middle(e)
  if e.beast.time == 0 then
    sound.play("beast_death", e)
  elseif e.beast.time > THROES then
    particles.emit("beast_glory", e)
    sound.play("beast_crash", e)
    menaces.shake(0.5)
    beasts.bury(e, player)
  elseif world.tick() % 8 == 0 then
    particles.emit("puff", x + (math.random() - 0.5) * e.size.w, y + math.random() * 2 - 1)
    menaces.shake(0.1)
  end
  return "dazed"
end

---@param e Entity
---@param pose string
local function show(e, pose)
  local beast = e.beast
  local flash = e.health.since < 0.1 or beast.state == "dying" and world.tick() % 10 < 5
  e.facing.direction = beast.way < 0 and "left" or "right"
  e.figure.pose = pose

  -- While it comes out of the ground, or goes into it, it is drawn behind the blocks.
  local emerging = beast.move == "" and beast.time < 0.6 and beast.realm ~= "sea"
  local burrowing = beast.move == "burrow" and beast.state == "move" and pose ~= "dazed"
  e.figure.layer = (emerging or burrowing) and -2 or 8
  e.figure.color = flash and "#ffb0a0" or beast.phase == 3 and "#ffe0d8" or "#ffffff"
  e.fighter.defence = beast.state == "roar" and ROARING_DEFENCE
    or pose == "dazed" and DAZED_DEFENCE
    or 1
  if pose == "dazed" and world.tick() % 12 == 0 then
    local x = motion.middle(e) + beast.way * e.size.w / 2
    particles.emit("beast_daze", x, e.position.y + e.size.h)
  end
end

processor "beasts" {
  after = { "facing", "swim" },
  before = "physics",
  query = { "beast", "position", "size", "velocity", "health", "figure", "facing", "fighter" },
  each = function(e, dt)
    local beast, player = e.beast, world.query("controller", "health", "position", "size")[1]
    if e.health.value == 0 and beast.state ~= "dying" then
      e.figure.visible = true
      enter(beast, "dying")
    end
    local far = not player
      or math.abs(player.position.x - e.position.x) + math.abs(player.position.y - e.position.y)
        > FAR
    beast.lost = beast.lost + (far and dt or 0)
    local over = beast.lost > LOST or world.root.run.over or world.tick() - beast.seen > 60 * LOST
    if not player or over and beast.state ~= "dying" then
      return beasts.dismiss(e)
    end
    beast.seen = world.tick()
    motion.halt(e, player)
    local state, time = beast.state, beast.time
    local pose = states[state](e, player, dt)
    if world.alive(e) then
      beast.time = beast.state == state and beast.time == time and time + dt or 0
      show(e, pose)
    end
  end,
}

processor "beast_music" {
  after = "ambience",
  query = { "beast" },
  each = function(e)
    if e.beast.state ~= "dying" then
      world.root.soundtrack = { music = "great_beast", volume = 1 }
    end
  end,
}
