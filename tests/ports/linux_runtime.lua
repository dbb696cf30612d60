-- The Linux runtime, on a system that has nothing else, and with each library that it may load.

local Screen = require "screen"
local lfs = require "lfs"
local sounds = require "sounds"
local support = require "support"
local case, quote, run, shell = support.case, support.quote, support.run, support.shell

local RUNTIME = support.program:match("^.*/") .. "runtimes/linux/loam"

local GAME = [[
sound "beep" { file = "beep.wav" }
game "toy" { title = "Toy", on_start = function() sound.play("beep") end }
processor "jump" { run = function() if input.pressed("jump") then print("jumped") end end }
]]

local function make_game()
  support.files({
    ["toy/pack.lua"] = 'return { name = "toy", version = "1.0" }',
    ["toy/scripts/toy.lua"] = GAME,
    ["toy/assets/beep.wav"] = sounds.tone(20000),
  })
  return "toy"
end

local function export(game)
  run(0, { "export", game, "--for", "linux", "-o", "game.zip" })
  shell("mkdir -p root/proc && unzip -q game.zip -d root/game")
end

-- Copies one of this system's libraries into the root, with those that it needs.
local function add_library(name)
  local path = shell("gcc -print-file-name=" .. name)
  for library in (shell("ldd " .. path) .. "\n" .. shell("realpath -s " .. path)):gmatch("/%S+") do
    shell(("cp --parents --dereference %s root"):format(library))
  end
end

-- The words that run a program of the game's folder, with root/ as the whole file system.
local function in_root(name, ...)
  local enter = 'mount --rbind /proc root/proc && exec unshare --root=root "$@"'
  local words = { "--map-root-user", "--mount", "sh", "-c", enter, "-", "/game/" .. name, ... }
  words.program, words.XDG_DATA_HOME = "unshare", "/user"
  return words
end

case("it links only the C library, and needs none newer than glibc 2.35", function()
  local needed = {}
  for name in shell("readelf --dynamic " .. quote(RUNTIME)):gmatch("%(NEEDED%).-%[(.-)%]") do
    needed[#needed + 1] = name
  end
  table.sort(needed)
  support.equal(table.concat(needed, " "), "libc.so.6 libm.so.6")
  local newest = 0
  for minor in shell("readelf --version-info " .. quote(RUNTIME)):gmatch("GLIBC_2%.(%d+)") do
    newest = math.max(newest, tonumber(minor))
  end
  assert(newest > 0 and newest <= 35, "it needs glibc 2." .. newest)
end)

case("an exported game plays to the same hash in a root with only the C library", function()
  export("platformer")
  add_library("libm.so.6")
  local hash = run(0, { "play", "platformer", "--headless", "--ticks=120", "--hash" })
  support.equal(run(0, in_root("platformer", "--headless", "--ticks=120", "--hash")), hash)
end)

case("with only X11's libraries added, it opens a window and takes keys", function()
  export(make_game())
  add_library("libm.so.6")
  add_library("libXext.so.6")
  shell("cp --parents --recursive /usr/share/X11/locale root")
  local screen, game = Screen.open(in_root("toy"), "Toy")
  support.wait_for("the jump", function()
    screen:xdotool("key space")
    return game:output():find("jumped")
  end)
  game:signal("TERM")
  game:finish(0)
end)

case("it loads ALSA, and plays through it", function()
  export(make_game())
  support.write(
    "alsa.conf",
    'pcm.default { type file; file "mix"; format raw; slave.pcm { type null } }'
  )
  run(0, {
    program = "root/game/toy",
    "--ticks=20",
    ALSA_CONFIG_PATH = lfs.currentdir() .. "/alsa.conf",
    SDL_AUDIODRIVER = "alsa",
    SDL_VIDEODRIVER = "dummy",
  })
  assert(support.read("mix"):find("[^\0]"), "there was only silence")
end)

support.main()
