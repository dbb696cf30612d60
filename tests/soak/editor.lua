local player = require "player"
local user = require "user"

local any, random = user.any, math.random

local KEYS = {}
for key in
  ([[v v b b r f e i g n 1 2 home = - delete escape return tab left up end backspace
  shift+left shift+up shift+tab ctrl+z ctrl+z ctrl+z ctrl+y ctrl+y ctrl+x ctrl+c ctrl+v ctrl+v
  ctrl+a ctrl+f]]):gmatch("%S+")
do
  KEYS[#KEYS + 1] = key
end

local WORLDS = {
  "platformer/1-first-roll",
  "platformer/4-sky-ferries",
  "platformer/5-moonlit-tower",
  "platformer/3-cannon-canyon",
}

local seen

local function look()
  seen = user.spy("editor")
  for _, item in ipairs(seen.news) do
    user.count(item[1] ~= "fault" and item[1] or error(item[2], 0), item[2])
  end
end

local function box(x, y, w, h)
  local scale = user.facts.fine_scale
  return { x = x * scale, y = y * scale, w = w * scale, h = h * scale }
end

-- Something that answers to the pointer: in the palette, the view, the inspector or the toolbar.
local function any_spot()
  local sides, view = { {}, {}, {}, {} }, seen.view
  for _, spot in ipairs(seen.spots) do
    local side = spot[1] < view.x and 1 or spot[1] < view.x + view.w and 2 or 3
    table.insert(sides[spot[2] < view.y and 4 or side], spot)
  end
  local spots = sides[random(30) == 1 and 4 or any({ 1, 2, 3, 3 })]
  spots = spots[1] and spots or seen.spots
  return spots[1] and box(table.unpack(any(spots)))
end

local function stroke()
  local view, modifier =
    seen.view, any({ "left shift", "left alt", "space", "f2", "f2", "f2", "f2" })
  local boxes = {}
  for i = 1, random(4) do
    boxes[i] = box(view.x, view.y + view.h / 4, view.w, view.h / 2)
  end
  user.hold(modifier, true)
  if random(10) > 1 then
    user.drag(boxes, any({ 1, 1, 1, 1, 1, 1, 2, 3 }))
  else
    -- It is left unfinished, for whatever comes next.
    user.point(boxes[1])
    user.button(1, true)
    user.wait()
    user.point()
  end
  user.hold(modifier, false)
end

local function write()
  user.type(any(user.WORDS))
  user.press(any({ "return", "return", "tab", "down", "left", "backspace", "ctrl+a", "escape" }))
end

local function open()
  user.let_go()
  if user.facts.editing then
    user.spy("open", any(WORLDS))
  end
end

local function reload()
  user.orders.reload = true
  user.wait()
end

local HABITS = {
  {
    40,
    function()
      user.click(any_spot(), 1, any({ 1, 1, 1, 2 }))
    end,
  },
  { 30, stroke },
  {
    25,
    function()
      user.press(any(KEYS))
    end,
  },
  {
    3,
    function()
      user.drag({ any_spot(), any_spot() })
    end,
  },
  {
    3,
    function()
      user.click(nil, random(3))
    end,
  },
  {
    5,
    function()
      user.point(any_spot())
      user.wheel()
    end,
  },
  {
    0.6,
    function()
      user.press(any({ "ctrl+s", "ctrl+s", "ctrl+shift+s", "ctrl+o", "ctrl+n", "f9" }))
    end,
  },
  { 0.1, open },
  { 0.1, reload },
  { 0.1, user.resize },
}

local function begin()
  user.spy("watch_editor")
  user.spy("open", WORLDS[1])
  for _, key in ipairs({ "f9", "f9", "ctrl+s" }) do
    user.press(key)
    user.wait(2)
  end
  reload()
end

local function step()
  if not user.facts.editing then
    user.press("return")
    player.mash({ "left", "right", "space" }, random(30))
    user.press("f9")
    return user.wait(4)
  end
  look()
  if seen.typing and random(3) > 1 then
    write()
  elseif seen.asking and random(4) > 1 then
    user.click(any_spot())
  else
    user.do_any(HABITS)
  end
end

return { begin = begin, step = step }
