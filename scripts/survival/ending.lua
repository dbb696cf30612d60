-- The Wildmark stones, which take the great beasts' hearts, and the ending that three bring. All
-- the stones are one: a heart that is set in any shows in them all.

local calendar = require "calendar"
local chronicle = require "chronicle"
local inventory = require "inventory"
local menaces = require "menaces"
local news = require "news"
local places = require "places"
local realms = require "realms"
local wildmark_shape = require "wildmark_shape"

---How long the stone takes to wake, before the chronicle opens.
local WAKING_SECONDS = 5

local TICKS_BETWEEN_NOTES, TICKS_BETWEEN_LOSSES = 300, 7200

component "wildmark" {
  doc = "A stone that takes the hearts of the great beasts.",
  fields = {
    shown = { type = "integer", doc = "How many hearts its figure shows." },
    waking = { type = "number", min = 0, unit = "s", doc = "The time left until the ending." },
  },
}

component "chronicle" {
  doc = "On world.root: what the ending will tell, and nothing else records.",
  fields = {
    deaths = { type = "integer", min = 0 },
    met = { type = "table", doc = "True for each line that the player has met." },
    lost = { type = "table", doc = "Lines that died out: `species`, `race`, `genes`, `border`." },
    written = { type = "table", doc = "The chronicle as it was last read at a stone." },
  },
}

event "story_ended" { doc = "{ by }: the third heart is set. Play goes on." }

sound "heart_set" { file = "goal.wav", pitch = 0.5 }

handler "count_deaths" {
  event = "run_ended",
  run = function()
    world.root.chronicle.deaths = world.root.chronicle.deaths + 1
  end,
}

local function note_lines()
  local met = {}
  for line in pairs(world.root.chronicle.met) do
    met[line] = true
  end
  for _, e in ipairs(world.query("sighting")) do
    if chronicle.is_animal(e.sighting.species) then
      met[chronicle.line_of(e.sighting)] = true
    end
  end
  world.root.chronicle.met = met
end

processor "chronicle" {
  query = { "controller", "position" },
  each = function(e)
    if world.tick() % TICKS_BETWEEN_NOTES == 7 then
      note_lines()
    elseif world.tick() % TICKS_BETWEEN_LOSSES == TICKS_BETWEEN_LOSSES - 1 then
      chronicle.note_losses(e.position.x)
    end
  end,
}

---@param stone Entity
local function read_chronicle(stone)
  note_lines()
  chronicle.note_losses(stone.position.x)
  world.root.chronicle.written = chronicle.write()
  ui.open("ending")
end

---@return Realm[] missing the realms whose hearts are not set
local function missing()
  local names = {}
  for _, name in ipairs(realms.ORDER) do
    names[#names + 1] = not world.root.saga.hearts[name] and name or nil
  end
  return names
end

---Tells the way to the altar of the next beast.
---@param stone Entity
---@param title string
local function point_the_way(stone, title)
  local realm = realms[missing()[1]]
  local place = places.nearest(stone.position, realm.structure)
  local way = place and places.bearing(stone.position, place) or tr("far from here")
  local text = ("%s: %s"):format(places.title(realm.structure), way)
  news.tell({ title = title, text = text, icon = realm.heart .. ".png", color = realm.color })
end

handler "set_hearts" {
  event = "offered",
  run = function(offer)
    local stone, saga = offer.to, world.root.saga
    if not world.alive(stone) or not stone.wildmark or stone.wildmark.waking > 0 then
      return
    elseif saga.ended > 0 then
      return read_chronicle(stone)
    end
    local hearts, wanted = {}, #missing()
    for _, name in ipairs(realms.ORDER) do
      hearts[name] = saga.hearts[name] or inventory.remove(offer.by, realms[name].heart, 1) or nil
    end
    saga.hearts, world.root.news = hearts, nil
    if #missing() < wanted then
      sound.play("heart_set", stone)
      particles.emit("beast_glory", stone)
    end
    if missing()[1] then
      local took = #missing() < wanted
      point_the_way(
        stone,
        took and tr.mark("The stone takes the heart") or tr.mark("The stone wants a heart")
      )
    else
      stone.wildmark.waking = WAKING_SECONDS
    end
  end,
}

---@param stone Entity
---@param dt number
local function wake(stone, dt)
  local state = stone.wildmark
  state.waking = math.max(state.waking - dt, 0)
  menaces.shake(0.2 * (1 - state.waking / WAKING_SECONDS))
  if world.tick() % 30 == 0 then
    particles.emit("beast_glory", stone)
    sound.play("heart_set", stone)
  end
  if state.waking == 0 and world.root.saga.ended == 0 then
    world.root.saga.ended = calendar.now().days
    world.emit("story_ended", { by = world.query("controller")[1] })
    read_chronicle(stone)
  end
end

processor "wildmark_stones" {
  query = { "wildmark", "figure", "lamp", "position" },
  each = function(e, dt)
    local count = #realms.ORDER - #missing()
    if count ~= e.wildmark.shown then
      e.figure.parts = wildmark_shape(world.root.saga.hearts, count == #realms.ORDER)
      e.wildmark.shown, e.lamp.radius = count, 3 + 5 * count
    end
    if e.wildmark.waking > 0 then
      wake(e, dt)
    end
  end,
}

hud "wildmark_light" {
  after = { "status", "news" },
  draw = function()
    for _, e in ipairs(world.query("wildmark", "position", "size")) do
      local share = e.wildmark.waking > 0 and 1 - e.wildmark.waking / WAKING_SECONDS or 0
      local x, y = draw.to_screen(e.position.x + e.size.w / 2, e.position.y + e.size.h)
      for band = 1, share > 0 and 4 or 0 do
        local half = math.ceil(band * band * share * 1.5)
        draw.rect(x // 1 - half, 0, 2 * half, y // 1 + band, "#fff3b450")
      end
      if share > 0.7 then
        local w, h = draw.size()
        draw.rect(0, 0, w, h, ("#fffaf0%02x"):format(255 * (share - 0.7) / 0.3 // 1))
      end
    end
  end,
}
