-- A display of the test's own, with real key presses and clicks.

local support = require "support"

local Screen = {}
Screen.__index = Screen

-- Gives the display's name, and its server. Left to itself that would restart whenever its last
-- client leaves, and refuse the next.
function Screen.start_display()
  local server =
    support.start({ program = "Xvfb", "-noreset", "-displayfd", 1, "-screen", 0, "1280x800x24" })
  return ":" .. server:expect("(%d+)\n"), server
end

-- Starts a display, and the program on it. Mesa's drivers leak, so leaks go unchecked here.
function Screen.open(words, title, layout)
  local server
  words.DISPLAY, server = Screen.start_display()
  if layout then
    support.shell(("setxkbmap -display %s %s"):format(words.DISPLAY, layout))
  end
  words.SDL_AUDIODRIVER = words.SDL_AUDIODRIVER or "dummy"
  words.ASAN_OPTIONS = "detect_leaks=0"
  local screen = setmetatable({ display = words.DISPLAY, server = server }, Screen)
  screen.game = support.start(words)
  screen:focus(title)
  return screen, screen.game
end

function Screen:focus(title)
  self.window = support.wait_for("the window", function()
    assert(not self.game:status(), "it ended before it opened a window")
    return self:xdotool("search --onlyvisible --name " .. title .. " || true"):match("%d+")
  end)
  self:xdotool("windowfocus --sync " .. self.window)
end

function Screen:xdotool(line)
  return support.shell(("DISPLAY=%s xdotool %s"):format(self.display, line))
end

function Screen:type(text)
  support.shell(
    ("LC_ALL=C.UTF-8 DISPLAY=%s xdotool type -- %s"):format(self.display, support.quote(text))
  )
end

function Screen:drag(x, y, to_x, to_y)
  local line = "mousemove --window %s %d %d mousedown 1 mousemove --window %s %d %d mouseup 1"
  self:xdotool(line:format(self.window, x, y, self.window, to_x, to_y))
end

function Screen:await_title(title)
  support.wait_for("the title " .. title, function()
    return self:xdotool("getwindowname " .. self.window) == title
  end)
end

-- Presses keys that close the window, and waits for it to go. As it goes, X sends the window under
-- it the state of the keyboard, which would release a Ctrl that the test had just pressed there.
function Screen:close(keys)
  self:xdotool("key " .. keys)
  support.wait_for("the window to close", function()
    return self:xdotool(("getwindowname %s 2>/dev/null || true"):format(self.window)) == ""
  end)
end

function Screen:click(x, y)
  self:xdotool(("mousemove --window %s %d %d click 1"):format(self.window, x, y))
end

return Screen
