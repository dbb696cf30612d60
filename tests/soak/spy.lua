-- Runs inside each Lua state of the program, and tells the soak what is there.

local files = require "files"
local lfs = require "lfs"
local native = require "native"

local spy = {}
package.loaded.spy = spy

local world, HOME = native.modules.world, assert(native.realpath("."))

-- Saves are listed by their times, which no seed decides.
local attributes = lfs.attributes
function lfs.attributes(path, what)
  local value = attributes(path, what)
  return what == "modification" and value and 0 or value
end

function spy.memory()
  collectgarbage()
  collectgarbage()
  return collectgarbage("count") * 1024
end

function spy.names(kind)
  local names = {}
  for name in native.deterministic.pairs(native.definitions(kind)) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

function spy.look()
  local player, root = world.query("controller", "position")[1], world.root
  local x = player and player.position.x
  local survival = native.definitions("component").run
  return {
    x = x,
    y = player and player.position.y,
    world = world.name(),
    biome = survival and x and world.biome(x),
    death = survival and root.run.over and root.run.cause or nil,
    phase = not survival and (root.match.ending and "ending" or root.match.phase) or nil,
  }
end

local function is_within(path, folder)
  path = path:find("^/") and path or HOME .. "/" .. path
  while not native.realpath(path) and not path:find("/%.%.$") do
    path = files.split(path):gsub("^$", "/")
  end
  return files.below(native.realpath(path) or "", folder) ~= nil
end

-- The clicker may wander anywhere in the file dialogs, but it writes only in its own folder, and
-- sees only that and the bundled packs.
local function fence_in()
  for _, name in ipairs({ "write", "make_folder" }) do
    local real = files[name]
    files[name] = function(path, ...)
      return is_within(path, HOME) and { real(path, ...) } or error(path .. ": not here", 0)
    end
  end
  local names, drive, source = files.names, native.drive, native.realpath(os.getenv("SOAK_SOURCE"))
  function files.names(path)
    local seen = is_within(path, HOME)
    for _, part in ipairs({ "assemblages", "assets", "scripts", "worlds" }) do
      seen = seen or is_within(path, source .. "/" .. part)
    end
    return seen and names(path) or {}
  end
  function native.drive(verb, argument)
    if verb == "writable" then
      return is_within(argument, HOME)
    end
    return drive(verb, argument)
  end
end

local news, spots = {}, {}

local function after(module, name, note)
  local real = require(module)[name]
  require(module)[name] = function(...)
    news[#news + 1] = note(...)
    return real(...)
  end
end

-- The editor catches every error. Its refusals are plain words, and its faults have a line of code.
local function note_fault(problem)
  local text = tostring(problem)
  if
    text:find("^editor/[%w_]+:%d+:")
    or text:find("^loam/[%w_.]+:%d+:")
    or text:find("^bad arg")
  then
    news[#news + 1] = { "fault", debug.traceback(text, 2) }
  end
  return problem
end

function spy.watch_editor()
  fence_in()
  rawset(_G, "pcall", function(body, ...)
    return xpcall(body, note_fault, ...)
  end)
  local gui = require "gui.core"
  after("gui.core", "begin", function()
    spots = {}
  end)
  after("gui.core", "hovered", function(x, y, w, h)
    spots[#spots + 1] = not gui.input_blocked
        and y < gui.frame.height
        and y + h > 0
        and { x, y, w, h }
      or nil
  end)
  after("modal", "open", function(dialog)
    return dialog and { "dialogs", dialog.title }
  end)
  after("modal", "alert", function(_, words)
    return {
      "refusals",
      (words:gsub("%S*/%S*", "PATH"):gsub("%-?%d+", "N"):match("[^\n]*"):sub(1, 70)),
    }
  end)
  after("actions", "run", function(name)
    return { "actions", name }
  end)
  for _, name in ipairs({ "new", "open", "save", "reload" }) do
    after("storage", name, function()
      return { "files", name }
    end)
  end
end

function spy.editor()
  local told = news
  news = {}
  return {
    news = told,
    spots = spots,
    view = require("camera").rect,
    asking = require("modal").is_open() or require("gui.popup").is_open(),
    typing = require("gui.text_field").focused() and true,
  }
end

-- Whatever the clicker has saved is loaded with its pack, so it would count as growth.
local function empty(folder)
  for name in lfs.dir(folder) do
    local path = folder .. "/" .. name
    if name ~= "." and name ~= ".." then
      if lfs.symlinkattributes(path, "mode") == "directory" then
        empty(path)
      end
      assert(os.remove(path))
    end
  end
end

function spy.open(path)
  local mods = native.drive("run").user .. "mods"
  if is_within(mods, HOME) and files.mode(mods) then
    empty(mods)
  end
  require("modal").open(nil)
  require("storage").open(("%s/worlds/%s.lua"):format(native.drive("run").data, path))
  require("dialogs").reset_view()
end

function spy.document()
  return require("world_writer").text()
end
