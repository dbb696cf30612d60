assemblage "elder" {
  size = { w = 0.75, h = 0.5 },
  sprite = { animation = "elder.aseprite#idle", pivot = { 16, 28 } },
  solid = {},
  talker = { says = "advice" },
}

assemblage "beacon" {
  size = { w = 1.6, h = 0.75 },
  sprite = { animation = "beacon.aseprite#lit", pivot = { 16, 61 } },
  solid = {},
}

animation "flame" { image = "flame.png", frames = 6 }

assemblage "flame" {
  size = { w = 0.6, h = 0.5 },
  velocity = {},
  sprite = { animation = "flame" },
  lamp = { radius = 9, flicker = 0.1 },
  route = { speed = 4.5, within = 1.2 },
  text = { text = "Take me home!", outline = "#1a1428", offset_y = 0.8, speed = 20, lit = false },
  traveller = {},
}

---Makes a step's function, which lights the beacon or puts it out.
---@param tag "lit"|"cold"
---@param daylight string
---@return fun(beacon: Entity)
local function set_beacon(tag, daylight)
  return function(beacon)
    beacon.sprite = { animation = "beacon.aseprite#" .. tag, flash = 1 }
    world.tween(world.root, { ["lighting.daylight"] = daylight }, { seconds = 1.5 })
    particles.emit("sparks", beacon.position.x + 0.8, beacon.position.y + 2.5)
    sound.play(tag == "lit" and "victory" or "cry")
  end
end

---@param beacon Entity
---@param flyer Entity
local function swoop(beacon, flyer)
  local top = { ["position.x"] = beacon.position.x + 0.4, ["position.y"] = beacon.position.y + 2 }
  flyer.route, flyer.text, flyer.velocity, flyer.sprite.layer = nil, nil, nil, 1
  world.tween(flyer, top, { seconds = 1.5, ease = "sine_in_out" })
end

---@param moth Entity
local function flee(_, moth) world.tween(moth, { ["position.y"] = 20 }, { ease = "back_in" }) end

sequence "signpost" { steps = { { say = "North: the wood and the old barrow. Beware of imps." } } }
sequence "elder" { speaker = "Elder Rowan", portrait = "elder_portrait.png" }

sequence "theft" {
  extends = "elder",
  cutscene = true,
  steps = {
    { run = swoop, wait = 2 },
    { run = set_beacon("cold", "#8088c0"), wait = 0.8 },
    { run = flee, wait = 1.4 },
    { say = "The Gloam Moth! It has taken our flame to the old barrow, north of the wood." },
    { say = "My knees will never manage those stairs. Take this sword, and bring it home." },
  },
}

local QUESTIONS = {
  { "Any secrets?", go_to = "secret" },
  { "Who can help?", go_to = "help" },
  { "Goodbye", go_to = "bye" },
}

sequence "advice" {
  extends = "elder",
  steps = {
    { label = "ask", say = "What would you know, little one?", choices = QUESTIONS },
    { label = "secret", say = "I left my best scarf in the west of the barrow.", go_to = "ask" },
    { label = "help", say = "A friend can join: Right Shift, or Start on a pad.", go_to = "ask" },
    { label = "bye", say = "A sword can cut the moth's shots. And mind my flowers!" },
  },
}

handler "homecoming" {
  event = "world_entered",
  run = function()
    local beacon, flame = world.find("beacon")[1], world.find("flame")[1]
    if beacon and flame then beacon.sequence = { "homecoming", other = flame } end
  end,
}

sequence "homecoming" {
  extends = "elder",
  cutscene = true,
  steps = {
    { run = function() input.entity(1).route = { points = { { x = 13, y = 5 } } } end, wait = 2.5 },
    { run = swoop, wait = 1.6 },
    { run = function(_, flame) world.destroy(flame) end },
    { run = set_beacon("lit", "#ffffff"), wait = 2.5 },
    { say = "You did it! Tonight we shall hang a lantern at the barrow, for whoever is cold." },
    { run = function() ui.open("ending") end },
  },
}
