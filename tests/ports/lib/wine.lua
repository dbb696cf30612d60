-- Runs Loam for Windows under Wine. A suite that requires this starts again inside wine.sh, so each
-- case's folder is on drive C:.

local Screen = require "screen"
local lfs = require "lfs"
local support = require "support"

local wine = {}

wine.EXE = os.getenv("LOAM_EXE")
if not wine.EXE then
  local words = { support.root .. "/tests/ports/lib/wine.sh", support.program:match("^(.*)/") }
  table.move(arg, -1, #arg, #words + 1, words)
  for i, word in ipairs(words) do
    words[i] = support.quote(word)
  end
  os.exit(os.execute(table.concat(words, " ")) == true)
end

wine.DRIVE = os.getenv("WINEPREFIX") .. "/drive_c"

-- The user folder, by its Unix path. It is empty as each case begins.
wine.USER = ("%s/users/%s/AppData/Roaming/loam/"):format(wine.DRIVE, os.getenv("USER"))

function wine.case(name, body)
  support.case(name, function()
    support.shell("rm -rf " .. support.quote(wine.USER))
    body()
  end)
end

-- A path within the case's folder, as Windows writes it.
function wine.path(relative)
  return "C:" .. (lfs.currentdir():match("/drive_c(/.*)") .. "/" .. relative):gsub("/", "\\")
end

-- The words that support.lua takes, but for Windows. `program` may be another of its programs.
local function under_wine(words)
  local all = { words.program or wine.EXE, table.unpack(words) }
  for name, value in pairs(words) do
    if type(name) == "string" then
      all[name] = value
    end
  end
  all.program = "wine"
  return all
end

function wine.run(wanted, words)
  return support.run(wanted, under_wine(words))
end

function wine.refused(words, ...)
  return support.refused(under_wine(words), ...)
end

function wine.start(words)
  return support.start(under_wine(words))
end

-- Adds what it takes to draw frames with no display.
function wine.unseen(words)
  table.move({ "--renderer=software", "--size=480x270" }, 1, 2, #words + 1, words)
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  return words
end

-- Like Screen.open. Wine's desktop stays on the display where it began, so Wine is started again.
function wine.open(words, title)
  support.shell("wineserver --kill; wineserver --wait")
  return Screen.open(under_wine(words), title)
end

return wine
