-- What a user can do at a window, and a tally of what came of it. These wait for frames to pass.

local native = require "native"

local random = math.random

local user = {
  facts = {}, -- of this frame, from soak.c
  orders = {}, -- for it
  tally = {},
}

local MODIFIERS = { shift = 0x1, ctrl = 0x40, alt = 0x100 }
local pointer, held = { x = 0, y = 0 }, {}

user.WORDS = {
  "0",
  "1",
  "2",
  "-1",
  "7",
  "30",
  "0.5",
  "1e99",
  "a",
  "e",
  "door",
  "núvol 雲",
  "%s",
  '"',
  " ",
  "x/y",
  "#f80",
  "\\n",
}

function user.drive(verb, argument)
  local result, problem = native.drive(verb, argument)
  return problem and error(problem, 0) or result
end

function user.spy(name, argument)
  return user.drive("spy", { name = "spy." .. name, argument = argument })
end

function user.console(line, ...)
  user.drive("execute", line:format(...))
end

function user.count(heading, name, amount)
  local counts = user.tally[heading] or {}
  user.tally[heading], counts[name] = counts, (counts[name] or 0) + (amount or 1)
end

function user.any(list)
  return list[random(#list)]
end

-- From a list of { weight, function }.
function user.do_any(habits)
  local total = 0
  for _, habit in ipairs(habits) do
    total = total + habit[1]
  end
  local lot = random() * total
  for _, habit in ipairs(habits) do
    lot = lot - habit[1]
    if lot < 0 then
      return habit[2]()
    end
  end
end

function user.wait(frames)
  for _ = 1, frames or 1 do
    coroutine.yield()
  end
end

function user.hold(key, down, modifiers)
  if (held[key] or false) ~= down then
    held[key] = down or nil
    user.drive("send", { type = "key", key = key, down = down, modifiers = modifiers or 0 })
  end
end

function user.button(button, down, clicks)
  held[button] = down or nil
  local event = { type = "button", button = button, down = down, clicks = clicks or 1 }
  event.x, event.y = pointer.x, pointer.y
  user.drive("send", event)
end

function user.let_go()
  for control in native.deterministic.pairs(held) do
    (type(control) == "string" and user.hold or user.button)(control, false)
  end
  user.wait()
end

-- Such as "ctrl+z".
function user.press(chord)
  local modifiers = 0
  for name in chord:gmatch("(%l+)%+") do
    modifiers = modifiers | MODIFIERS[name]
  end
  for _, down in ipairs({ true, false }) do
    user.hold(chord:match("[^+]+$"), down, modifiers)
    user.wait()
  end
end

function user.type(text)
  user.drive("send", { type = "text", text = text })
  user.wait()
end

function user.wheel()
  user.drive("send", { type = "wheel", y = user.any({ -3, -1, 1, 3 }) })
  user.wait()
end

-- Anywhere in a box, or else in the window.
function user.point(box)
  box = box or { x = 0, y = 0, w = user.facts.w, h = user.facts.h }
  pointer.x, pointer.y = math.floor(box.x + random() * box.w), math.floor(box.y + random() * box.h)
  user.drive("send", { type = "motion", x = pointer.x, y = pointer.y })
end

function user.click(box, button, clicks)
  user.drag({ box }, button, clicks)
end

function user.drag(boxes, button, clicks)
  user.point(boxes[1])
  user.button(button or 1, true, clicks)
  user.wait()
  for i = 2, #boxes do
    user.point(boxes[i])
    user.wait()
  end
  user.button(button or 1, false, clicks)
  user.wait()
end

-- The window is put back afterwards, so that memory can be compared.
function user.resize(size)
  size = size or user.any({ { 1001, 777 }, { 500, 300 }, { 1400, 400 }, { 1920, 1080 } })
  for _, each in ipairs({ size, { 1280, 720 } }) do
    user.drive("send", { type = "size", x = each[1], y = each[2] })
    user.click()
    user.orders.show = true
    user.wait(2)
  end
end

return user
