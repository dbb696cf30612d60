tile "rock" { solid = true, color = "#707080" }
tile "plank" { solid = true, one_way = true, color = "#a07040" }

component "diary" {
  fields = { bumps = { type = "integer" }, last = "", notes = { type = "table" }, sum = 0 },
}
component "wobble" { fields = { phase = 0, friend = { type = "entity" } } }

assemblage "critter" {
  size = { w = 0.7, h = 0.9 },
  velocity = {},
  gravity = {},
  body = {},
  solid = {},
  facing = {},
  walker = { speed = 3 },
  wobble = {},
  lifetime = { seconds = 7 },
  sprite = { color = "#60e060" },
}

assemblage "nest" { size = {}, spawner = { assemblage = "critter", period = 0.3, speed = 2 } }
assemblage "raft" { size = { w = 3, h = 0.5 }, velocity = {}, solid = {}, wobble = {} }

game "bustle" {
  world = "yard",
  root = { diary = {} },
  on_start = function()
    world.after(0.5, "census")
  end,
}

processor "wobble" {
  query = { "wobble", "velocity" },
  each = function(e, dt)
    e.wobble.phase = e.wobble.phase + dt
    if not e.body then
      e.velocity.x, e.velocity.y = 2 * math.sin(e.wobble.phase), math.cos(1.7 * e.wobble.phase)
    elseif e.body.on_ground and math.random() < 0.03 then
      e.velocity.y = 8 + math.random(6) ^ 1.3 + math.log(1 + math.exp(-e.wobble.phase))
    end
  end,
}

collision "bump" {
  who = "walker",
  touches = "walker",
  on_enter = function(a, b)
    local diary = world.root.diary
    diary.bumps, diary.last = diary.bumps + 1, tostring(a) .. tostring(b) .. tostring({})
    a.wobble.friend = b
    if diary.bumps % 17 == 0 then
      a.gravity = not a.gravity and {} or nil
    end
  end,
  on_exit = function(a)
    world.root.diary.sum = world.root.diary.sum + math.atan(a.position.y, a.position.x)
  end,
}

event "census" {}

handler "census" {
  event = "census",
  run = function()
    local by_name, entries, list, order = {}, setmetatable({}, { __mode = "k" }), {}, {}
    for _, e in ipairs(world.find("critter")) do
      by_name[tostring(e)], by_name[e] = e.position.x, e.position.y
    end
    for key, value in pairs(by_name) do
      for copy = 1, 5 do
        entries[{ key = tostring(key) .. copy, rank = value // 8 }] = true
      end
    end
    for entry in pairs(entries) do
      list[#list + 1] = entry
    end
    table.sort(list, function(a, b)
      return a.rank < b.rank
    end)
    for i, entry in ipairs(list) do
      order[i] = entry.key
    end
    world.root.diary.notes = { order = order, first = tostring((next(by_name))) }
    world.set_tile(math.random(1, 22), math.random(1, 4), math.random(2) == 1 and "plank" or nil)
    world.after(0.2 + math.random(), "census")
  end,
}
