-- The launcher in a real window, whose text a test can read and click. It runs from a copy of the
-- program, in which a wrapper writes each frame's text to a file.

local Screen = require "screen"
local lfs = require "lfs"
local support = require "support"

local Launcher = setmetatable({}, { __index = Screen })
Launcher.__index = Launcher

Launcher.MODS = "user/loam/mods/"

local BUILD = support.program:match("^(.*)/")

local WRAPPER = [[
local files, launcher, paint = require "files", require "tools.wrapped", require "paint"
local draw, lines, written = paint.text, {}, nil
rawset(paint, "text", function(x, y, line, ...)
  lines[#lines + 1] = ("%d %d %s\n"):format(x // 1, y // 1, line)
  return draw(x, y, line, ...)
end)
return { frame = function(frame)
  lines = {}
  local answer = launcher.frame(frame)
  if table.concat(lines) ~= written then
    written = table.concat(lines)
    files.write("window.txt", written)
  end
  return answer
end }]]

local function copy_program()
  local line = "mkdir -p copy/share/loam && cp %s copy/loam && cd copy/share/loam"
    .. " && ln -s %s/share/loam/* . && mkdir links && mv engine examples links"
    .. " && cp -RL links/* ."
    .. " && mv engine/tools/launcher.lua engine/tools/wrapped.lua"
  support.shell(line:format(support.quote(support.program), support.quote(BUILD)))
  support.write("copy/share/loam/engine/tools/launcher.lua", WRAPPER)
end

-- Installs a mod for each name, with those fields in its pack.lua.
function Launcher.install(manifests)
  for folder, fields in pairs(manifests) do
    support.write(Launcher.MODS .. folder .. "/pack.lua", ("return { %s }"):format(fields))
  end
end

-- Opens it on the platformer, with the mods in `on` switched on, and waits for all the games.
function Launcher.open(on, environment)
  copy_program()
  local words = environment or {}
  local user = words.XDG_DATA_HOME or "user"
  local choice = 'return { game = "platformer", mods = { platformer = { %s } } }'
  support.write(user .. "/loam/launcher.lua", choice:format(on or ""))
  words.program, words[1], words[2] = "copy/loam", "--size=1280x780", "--renderer=software"
  local launcher = setmetatable(Screen.open(words, "^Loam$"), Launcher)
  launcher.own_window = launcher.window
  for _, title in ipairs({ "Tumble", "Wildmark", "Swarm", "Kiln" }) do
    launcher:shows(title)
  end
  return launcher
end

-- All the text in the window, with a space between the lines.
function Launcher.text()
  return (("\n" .. (support.read("window.txt") or "")):gsub("\n%-?%d+ %-?%d+", ""))
end

local function await_text(text, wanted)
  local found, problem = pcall(support.wait_for, text, function()
    return (Launcher.text():find(text, 1, true) ~= nil) == wanted
  end)
  assert(found, ("%s to be %s:%s"):format(problem, wanted and "shown" or "gone", Launcher.text()))
end

function Launcher.shows(_, text)
  await_text(text, true)
end

function Launcher.hides(_, text)
  await_text(text, false)
end

local function line_pattern(text)
  return "(%d+ %d+) " .. text:gsub("%p", "%%%0") .. "\n"
end

-- Clicks the first text that is exactly `label`, or the first that is drawn after the text `after`.
function Launcher:press(label, after)
  local place = support.wait_for(label, function()
    local all = support.read("window.txt")
    local from = not after and 1 or all:find(line_pattern(after))
    return from and all:match(line_pattern(label), from)
  end)
  local x, y = place:match("(%d+) (%d+)")
  self:click(x + 4, y + 8)
end

-- Waits for the file of choices to say that exactly these mods are on for a game.
function Launcher.has_on(_, game, ...)
  local wanted = table.concat({ ... }, " ")
  support.wait_for(("%q to be on"):format(wanted), function()
    local names = {}
    for name, on in pairs(dofile("user/loam/launcher.lua").mods[game] or {}) do
      names[#names + 1] = on and name or nil
    end
    table.sort(names)
    return table.concat(names, " ") == wanted
  end)
end

function Launcher:drop(...)
  local uris = ""
  for _, path in ipairs({ ... }) do
    local escaped = (lfs.currentdir() .. "/" .. path):gsub("[^%w/.]", function(byte)
      return ("%%%02X"):format(byte:byte())
    end)
    uris = uris .. "file://" .. escaped .. "\r\n"
  end
  local words = { program = "timeout", 60, BUILD .. "/tests/drop_file", self.own_window, uris }
  words.DISPLAY, words.ASAN_OPTIONS = self.display, "detect_leaks=0"
  support.run(0, words)
end

-- Quits, and checks that the launcher's Lua raised no error.
function Launcher:quit()
  self:xdotool("windowfocus --sync " .. self.own_window .. " key ctrl+q")
  support.lacks(select(2, self.game:finish(0)), "loam/")
end

return Launcher
