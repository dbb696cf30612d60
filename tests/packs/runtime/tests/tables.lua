-- The order of keys, and `next` on tables that are large enough to be watched.

local room = require "room"

local function keys_of(t)
  local keys = {}
  for key in pairs(t) do
    keys[#keys + 1] = key
  end
  return keys
end

-- Puts the keys in a table in a shuffled order, and checks that both walks give them back.
local function check_order(t, keys)
  local shuffled, set = {}, {}
  for i, key in ipairs(keys) do
    table.insert(shuffled, math.random(i), key)
  end
  for _, key in ipairs(shuffled) do
    set[key] = true
  end
  local walked, key = keys_of(set), nil
  t:equal(#walked, #keys)
  for i, wanted in ipairs(keys) do
    key = next(set, key)
    t:ok(rawequal(walked[i], wanted) and rawequal(key, wanted), "key " .. i)
  end
  t:equal(next(set, key), nil)
end

-- A large table that next has been called on often enough to watch it.
local function watched(count)
  local big = {}
  for i = 1, count do
    big["k" .. i] = i
  end
  for _ = 1, 3 do
    next(big)
  end
  return big
end

scenario "keys go by type, then by value or by age"(room(function(t)
  local max, min = math.maxinteger, math.mininteger
  local keys = {}
  for _, group in ipairs {
    { -math.huge, -2.0 ^ 64, min, min + 1, -2, -1.5, 0, 1e-9, 1, 1.5, 10 },
    { 1 << 53, (1 << 53) + 1, max - 1, max, 2.0 ^ 63, math.huge },
    { "", "\0", "A", "a", "a\0", "a\0b", "ab", "abcdefgh", "abcdefgh\0", "abcdefghi", "é" },
    { false, true, world.root, world.spawn("dot", 0, 0) },
    { ipairs, math.abs, math.floor, world.spawn },
    { {}, function() end, coroutine.create(print), ("a"):gmatch("."), {} },
  } do
    table.move(group, 1, #group, #keys + 1, keys)
  end
  check_order(t, keys)
end))

scenario "tables keep their order of age when their memory is used again"(room(function(t)
  local keys = {}
  for i = 1, 50000 do
    local made = {}
    keys[#keys + 1] = i % 100 == 0 and made or nil
  end
  check_order(t, keys)
end))

scenario "next gives the least key through any run of changes"(room(function(t)
  local names = {}
  for i = 1, 300 do
    names[i] = i <= 100 and i or i <= 200 and ("k%03d"):format(i) or {}
  end
  local set, model, wrong = {}, {}, 0
  for step = 1, 20000 do
    local roll, i = math.random(100), math.random(#names)
    local growing = step // 1000 % 2 == 0
    if roll <= (growing and 60 or 15) then
      if roll % 3 == 0 then
        rawset(set, names[i], step)
      else
        set[i <= 100 and i + 0.0 or names[i]] = step
      end
      model[i] = step
    elseif roll <= 75 then
      set[names[i]], model[i] = nil, nil
    else
      local least = 1
      while names[least] and not model[least] do
        least = least + 1
      end
      local key, value = next(set)
      local right = tostring(key) == tostring(names[least]) and key == names[least]
      wrong = wrong + (right and value == model[least] and 0 or 1)
      if key and roll % 2 == 0 then
        set[key], model[least] = nil, nil
      end
    end
  end
  t:equal(wrong, 0)
end))

-- If each call looked at every key, these would take minutes, and meet the time limit.
scenario "a table is filled and drained with a test of emptiness at each key"(room(function(t)
  local big, drained = {}, 0
  for i = 1, 30000 do
    big["k" .. i] = i
    assert(next(big))
  end
  for key in next, big do
    big[key] = assert(next(big)) and 0
  end
  while next(big) do
    big[next(big)], drained = nil, drained + 1
  end
  t:equal(drained, 30000)
end))

scenario "a table that next has been called on behaves as any other"(room(function(t)
  local big = watched(100)
  t:equal(getmetatable(big), nil)
  t:fails(function()
    big[nil] = 1
  end, "table index is nil")
  t:fails(function()
    big[0 / 0] = 1
  end, "table index is NaN")
  table.insert(big, "first")
  t:equal({ next(big) }, { 1, "first" })
  local metatable = { __index = { missing = 7 } }
  t:ok(getmetatable(setmetatable(big, metatable)) == metatable)
  big[0] = "zero"
  t:equal({ big.missing, next(big) }, { 7, 0, "zero" })
  t:ok(getmetatable(big) == metatable)
end))

scenario "a key that has no place in the order can be stored, but not walked"(room(function(t)
  local big, key = watched(100), append { 1 }
  big[key] = true
  t:equal(big[key], true)
  t:fails(function()
    pairs(big)
  end, "cannot walk")
end))
