-- Weak tables, and the idioms of libraries that use them.

local room = require "room"

local function count(t)
  local n = 0
  for _ in pairs(t) do
    n = n + 1
  end
  return n
end

-- Enough for several whole collections.
local function make_garbage()
  local text = ("x"):rep(1000):rep(100)
  for i = 1, 1000 do
    local _ = text .. i
  end
end

scenario "the collector takes nothing from a weak table, whenever it got __mode"(room(function(t)
  for _, mode in ipairs { "k", "v", "kv" } do
    local late = {}
    local tables = { setmetatable({}, { __mode = mode }), setmetatable({}, late) }
    late.__mode = mode
    for i = 1, 200 do
      tables[i % 2 + 1][{}] = {}
    end
    make_garbage()
    t:equal({ count(tables[1]), count(tables[2]) }, { 100, 100 }, mode)
    t:equal(getmetatable(tables[1]), { __mode = mode })
  end
end))

scenario "a class hands a new method down to its weak set of subclasses"(room(function(t)
  local told = {}
  local function define(class, name, method)
    told[#told + 1], class.methods[name] = class.name, method
    for heir in pairs(class.heirs) do
      define(heir, name, method)
    end
  end
  local function class(name, parent)
    local made = { name = name, methods = {}, heirs = setmetatable({}, { __mode = "k" }) }
    made.methods.__index = made.methods
    if parent then
      parent.heirs[made] = true
    end
    return setmetatable(made, { __newindex = define })
  end
  local beast = class("beast")
  local pup = class("pup", class("wolf", beast))
  class("bat", beast)
  make_garbage()
  function beast.legs()
    return 4
  end
  t:equal(told, { "beast", "wolf", "pup", "bat" })
  t:equal(setmetatable({}, pup.methods).legs(), 4)
end))

scenario "a grid with weak rows finds the items that are keys of its cells"(room(function(t)
  local row, items, found = setmetatable({}, { __mode = "v" }), {}, {}
  for i = 1, 6 do
    items[i] = { name = i }
  end
  for i = 6, 1, -1 do
    row[i % 2] = row[i % 2] or {}
    row[i % 2][items[i]] = true
  end
  make_garbage()
  for _, cell in pairs(row) do
    for item in pairs(cell) do
      found[#found + 1] = item.name
    end
  end
  t:equal(found, { 2, 4, 6, 1, 3, 5 })
end))

scenario "tweens are kept by their object, and listeners by their function"(room(function(t)
  local box, tweens, listeners, heard = { x = 0 }, {}, {}, {}
  tweens[box] = {}
  for i = 1, 3 do
    tweens[box][{ step = i }] = true
    listeners[function()
      heard[#heard + 1] = i
    end] = true
  end
  for object, running in pairs(tweens) do
    for tween in pairs(running) do
      object.x, running[tween] = object.x * 10 + tween.step, nil
    end
    tweens[object] = next(running) and running
  end
  for listener in pairs(listeners) do
    listener()
  end
  t:equal({ box.x, count(tweens), heard }, { 123, 0, { 1, 2, 3 } })
end))
