-- What a player does in any game.

local files = require "files"
local user = require "user"

local any, random = user.any, math.random

local player = {}

local MENU_KEYS = { "up", "down", "left", "right", "return", "h", "x", "backspace" }

-- What the mod in the soak's folder may say at a reload. The last two are refused.
local EDITS = {
  "",
  'component "mark" { fields = { n = 1 } } patch.assemblage "player" { mark = {} }',
  'component "mark" { fields = { n = 2, text = "" } } patch.assemblage "player" { mark = {} }'
    .. ' processor "mark" { query = { "mark" }, set = { ["mark.n"] = "mark.n + 1" } }',
  'patch.assemblage "player" { controller = { speed = 9 } } action "spare" { keys = { "z" } }',
  'assemblage "toy" { size = { w = 1, h = 1 }, velocity = {}, gravity = {}, body = {} }'
    .. ' tile "toy" { solid = true } hud "toy" { draw = function() end }',
  "patch.assemblage {{",
  'patch.assemblage "player" { sped = 1 }',
}

function player.install(game)
  files.make_folder("mod/scripts")
  files.write("mod/pack.lua", ("return { api = 1, name = 'mod', depends = { %q } }"):format(game))
end

function player.screen()
  return user.facts.screens[#user.facts.screens]
end

-- Whether there was such a button, in whichever language the random clicks have chosen.
function player.choose(english)
  local label = user.drive("translate", english)
  for _, widget in ipairs(user.drive("widgets")) do
    if widget.label == label then
      user.click({ x = widget.x + widget.w / 2, y = widget.y + widget.h / 2, w = 0, h = 0 })
      user.wait(2)
      return true
    end
  end
  return false
end

function player.reload(edit)
  if not user.orders.calm then
    edit = edit or random(#EDITS)
    files.write("mod/scripts/edit.lua", EDITS[edit])
    user.orders.reload = true
    user.count("done", edit > #EDITS - 2 and "reloads refused" or "reloads")
    user.wait(2)
  end
end

function player.save_and_load()
  if not user.orders.calm then
    user.drive("save_and_load")
    user.count("done", "saves loaded and compared")
  end
end

local function any_widget()
  local widgets = user.drive("widgets")
  return widgets[1] and random(8) > 1 and any(widgets) or nil
end

local IN_MENUS = {
  {
    10,
    function()
      user.click(any_widget(), any({ 1, 1, 1, 3 }))
    end,
  },
  {
    4,
    function()
      user.drag({ any_widget(), any_widget() })
    end,
  },
  {
    6,
    function()
      user.press(any(MENU_KEYS))
    end,
  },
  {
    1,
    function()
      user.hold("left shift", random(2) == 1)
    end,
  },
  {
    1,
    function()
      user.type(any(user.WORDS))
    end,
  },
  { 2, user.wheel },
}

-- Works whatever screens are open, at random.
function player.fiddle(steps)
  for _ = 1, steps do
    if not player.screen() then
      break
    end
    user.do_any(IN_MENUS)
    if random(300) == 1 then
      any({ player.reload, player.save_and_load, user.resize })()
    end
  end
  user.let_go()
  user.drive("forget_keys")
end

function player.mash(keys, frames)
  for _ = 1, frames do
    user.hold(any(keys), random(5) < 3)
    user.wait()
  end
  user.let_go()
end

function player.debug()
  user.press("tab")
  user.click()
  user.wait(random(10))
  user.press("tab")
end

-- Closes all screens, by the first of these buttons that each has, or else with Escape.
function player.back_to_game(labels)
  for _ = 1, 200 do
    if not player.screen() then
      return
    end
    local chosen = false
    for _, label in ipairs(labels) do
      chosen = chosen or player.choose(label)
    end
    if not chosen and player.screen() then
      user.press("escape")
    end
  end
  error("there is no way out of the screen " .. player.screen())
end

return player
