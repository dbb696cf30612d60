-- The types of a component's fields.

local room = require "room"

local function new_sample()
  return world.spawn("sample", 1, 1).sample
end

scenario "each type starts at its default"(room(function(t)
  local s = new_sample()
  t:equal({ s.bare, s.ratio, s.count, s.flag, s.label }, { 1, 0.5, 2, false, "plain" })
  t:equal({ s.mood, s.tint, s.data, s.weapon }, { "calm", "#102030", {}, "bite" })
  t:equal(s.friend, nil)
end))

scenario "a bare number is never an integer"(room(function(t)
  local s = new_sample()
  t:equal({ math.type(s.bare), math.type(s.count) }, { "float", "integer" })
  s.bare, s.count = 1.5, 3.0
  t:equal({ s.bare, math.type(s.count) }, { 1.5, "integer" })
end))

scenario "each type keeps what it is given, across a reload"(room(function(t)
  local s = new_sample()
  local values = {
    bare = -1e-300,
    ratio = 1,
    count = math.maxinteger,
    flag = true,
    label = "a\0b ü",
    mood = "angry",
    tint = "#aabbcc80",
    friend = world.root,
    data = { 1, 2.5, false, deep = { [7] = "seven", who = world.root } },
    weapon = "maul",
  }
  for field, value in pairs(values) do
    s[field] = value
  end
  t:reload()
  for field, value in pairs(values) do
    t:equal(s[field], value, field)
  end
end))

local REFUSED = {
  { "a string for a number", "bare", "1", "a number" },
  { "nan", "bare", 0 / 0, "finite" },
  { "infinity", "bare", math.huge, "finite" },
  { "a number under the minimum", "ratio", -0.1, "at least 0" },
  { "a number over the maximum", "ratio", 1.1, "at most 1" },
  { "a fraction for an integer", "count", 1.5, "an integer" },
  { "a number for a boolean", "flag", 1, "true or false" },
  { "a number for a string", "label", 1, "a string" },
  { "a word outside an enum", "mood", "angri", 'did you mean "angry"' },
  { "a malformed color", "tint", "#12345", "a color" },
  { "a number for an entity", "friend", 1, "an entity" },
  { "a function in a table", "data", { print }, "function" },
  { "an unknown reference", "weapon", "bight", "unknown attack" },
}

for _, case in ipairs(REFUSED) do
  local what, field, value, complaint = table.unpack(case)
  scenario(what .. " is refused, and changes nothing")(room(function(t)
    local e = world.spawn("sample", 1, 1)
    local hash = world.hash()
    t:fails(function()
      e.sample[field] = value
    end, complaint)
    t:fails(function()
      e.sample = { [field] = value }
    end, complaint)
    t:fails(function()
      world.spawn("sample", 1, 1, { sample = { [field] = value } })
    end, complaint)
    t:equal(world.hash(), hash)
  end))
end

scenario "a misspelt field or component suggests the right one"(room(function(t)
  local e = world.spawn("sample", 1, 1)
  t:fails(function()
    return e.sample.lable
  end, 'did you mean "label"')
  t:fails(function()
    e.sampel = {}
  end, 'did you mean "sample"')
end))

scenario "a table field is read-only, and is assigned whole"(room(function(t)
  local s, given = new_sample(), { old = { 1 } }
  s.data = given
  given.old[1] = 2
  t:equal(s.data, { old = { 1 } })
  t:fails(function()
    s.data.old[1] = 3
  end, "read-only")
  s.data = { new = true }
  t:equal(s.data, { new = true })
  t:equal(new_sample().data, {})
end))

scenario "an entity field reads nil once its entity is dead"(room(function(t)
  local s, friend = new_sample(), world.spawn("dot", 0, 0)
  s.friend = friend
  t:equal(s.friend, friend)
  world.destroy(friend)
  world.spawn("dot", 0, 0)
  t:equal(s.friend, nil)
end))

scenario "a cleared reference stays clear across a reload"(room(function(t)
  local s = new_sample()
  s.weapon = nil
  t:reload()
  t:equal(s.weapon, nil)
end))

scenario "the engine's own working values are no fields to a script" {
  run = function(t)
    world.root.controller = {}
    t:equal(world.root.controller.jumped, false)
    t:fails(function()
      return world.root.controller.wish_left
    end, "controller.wish_left: unknown field")
    local listed = {}
    for name, value in pairs(world.root.controller) do
      listed[name] = value
    end
    t:equal(listed.jumped, false)
    t:equal(listed.wish_left, nil)
  end,
}
