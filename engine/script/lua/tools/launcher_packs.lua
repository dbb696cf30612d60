-- The launcher's model: the installed games and mods, their check results, and the player's
-- selection. Each check runs in a child Loam process, which engine/app/cmd_launcher.c starts.

local discover = require "packs.discover"
local errors = require "sandbox.errors"
local native = require "native"
local settings = require "user.settings"

local launcher_packs = {}

local MAX_PROCESSES = 2

---@class LauncherEntry
---@field name string
---@field version string
---@field doc? string
---@field depends? string[]
---@field target string what names it on the command line
---@field title? string if it is a game
---@field game? string the name of the game that this pack needs
---@field loose? boolean it has no pack.lua, and can be checked only along with a game
---@field problems? string

---@class ProcessResult
---@field status integer
---@field errors string
---@field json? table
---@field picture? integer

---@type LauncherEntry[]
launcher_packs.all = {}

---The name of the game, and for each game a set of the names of its mods that are on.
local choice = { mods = {} }

---The result of a trial run of the chosen game and mods. Nil until that run has finished.
---@type ProcessResult?
launcher_packs.preview = nil

---@type { arguments: string[], done: fun(result: ProcessResult), id?: integer }[]
local processes = {}

---@type LauncherFrame
local environment

local preview_count = 0

---@param arguments string[]
---@param done fun(result: ProcessResult)
local function run(arguments, done)
  processes[#processes + 1] = { arguments = arguments, done = done }
end

---@param message string
---@return string
local function shorten(message)
  return (
    message:gsub((environment.user or "\0"):gsub("%p", "%%%0") .. "mods/", ""):gsub("%s+$", "")
  )
end

---Call each frame.
function launcher_packs.poll()
  for i = math.min(#processes, MAX_PROCESSES + 1), 1, -1 do
    local each, result, problem = processes[i], nil, nil
    if each.id then
      result = native.drive("finish", each.id)
    else
      each.id, problem = native.drive("start", each.arguments)
    end
    if result or problem then
      table.remove(processes, i)
      result = result or { status = 1, errors = problem }
      result.errors = shorten(result.errors)
      each.done(result)
    end
  end
end

---@return LauncherEntry[]
function launcher_packs.games()
  local games = {}
  for _, entry in ipairs(launcher_packs.all) do
    games[#games + 1] = entry.title and entry or nil
  end
  return games
end

---@return LauncherEntry?
function launcher_packs.game()
  local games = launcher_packs.games()
  for _, entry in ipairs(games) do
    if entry.name == choice.game then
      return entry
    end
  end
  return games[1]
end

---@return table<string, boolean?>
local function switched_on()
  local name = assert(launcher_packs.game()).name
  choice.mods[name] = type(choice.mods[name]) == "table" and choice.mods[name] or {}
  return choice.mods[name]
end

---Whether a mod is on by default. Only the mod that the editor saves into is.
---@param mod LauncherEntry
---@return boolean
local function starts_on(mod)
  return mod.name == "my-" .. assert(launcher_packs.game()).name
end

---@param mod LauncherEntry
---@return boolean
function launcher_packs.is_on(mod)
  local chosen = switched_on()[mod.name]
  return chosen == true or chosen == nil and starts_on(mod)
end

---@param mod LauncherEntry
---@param other LauncherEntry
---@return boolean
local function needs(mod, other)
  for _, name in ipairs(mod.depends or {}) do
    if name == other.name then
      return true
    end
  end
  return false
end

---Lists the mods for the chosen game, the mods for any game, and mods too broken to tell.
---@return LauncherEntry[]
function launcher_packs.mods()
  local mods, game = {}, launcher_packs.game()
  for _, entry in ipairs(launcher_packs.all) do
    local fits = not entry.game or game and entry.game == game.name
    for _, other in ipairs(launcher_packs.games()) do
      fits = fits and (other == game or not needs(entry, other))
    end
    mods[#mods + 1] = not entry.title and entry.target ~= entry.name and fits and entry or nil
  end
  return mods
end

---@param subcommand string
---@param ... string
---@return string[]
function launcher_packs.command(subcommand, ...)
  local arguments = { subcommand, "--game", assert(launcher_packs.game()).target, ... }
  for _, mod in ipairs(launcher_packs.mods()) do
    arguments[#arguments + 1] = launcher_packs.is_on(mod) and "--mod=" .. mod.target or nil
  end
  return arguments
end

local function refresh_preview()
  preview_count = preview_count + 1
  local number = preview_count
  if not launcher_packs.game() then
    return
  end
  for _, mod in ipairs(launcher_packs.mods()) do
    if mod.loose then
      run({ "check", "--game", launcher_packs.game().target, mod.target }, function(result)
        mod.problems = result.status ~= 0 and result.errors or nil
      end)
    end
  end
  local picture = launcher_packs.command(
    "play",
    "--headless",
    "--ticks=30",
    "--size=480x270",
    "--screenshot",
    environment.extra
  )
  run(launcher_packs.command("check"), function(checked)
    if number == preview_count and checked.status ~= 0 then
      launcher_packs.preview = checked
    elseif number == preview_count then
      run(picture, function(played)
        played.errors = played.status ~= 0 and played.errors or checked.errors
        launcher_packs.preview = number == preview_count and played or launcher_packs.preview
      end)
    end
  end)
end

local function save_choice()
  if environment.user then
    errors.collect(settings.write, { path = environment.user .. "launcher.lua", values = choice })
  end
  refresh_preview()
end

---@param game LauncherEntry
function launcher_packs.choose(game)
  choice.game, launcher_packs.preview = game.name, nil
  save_choice()
end

---@param mod LauncherEntry
---@param on boolean
local function switch(mod, on)
  switched_on()[mod.name] = on
  if on == starts_on(mod) then
    switched_on()[mod.name] = nil
  end
  for _, other in ipairs(launcher_packs.mods()) do
    local follows = on and needs(mod, other) or not on and needs(other, mod)
    if follows and launcher_packs.is_on(other) ~= on then
      switch(other, on)
    end
  end
end

---Switching a mod on also switches on its dependencies. Switching it off switches off its
---dependents.
---@param mod LauncherEntry
function launcher_packs.toggle(mod)
  switch(mod, not launcher_packs.is_on(mod))
  save_choice()
end

---@param subcommand "play"|"edit"
---@param done fun(result: ProcessResult)
function launcher_packs.start(subcommand, done)
  table.insert(processes, 1, {
    arguments = launcher_packs.command(subcommand, "--renderer", environment.renderer),
    done = done,
  })
end

---@param entry LauncherEntry
local function check(entry)
  run({ "check", "--dump", entry.target }, function(result)
    entry.problems = result.status ~= 0 and result.errors or nil
    local _, game = next(result.json and result.json.definitions.game or {})
    entry.game = game and game.pack
    if game and entry.game == entry.name then
      entry.title = game.values.title ~= "" and game.values.title or entry.name
    end
    if launcher_packs.game() == entry then
      refresh_preview()
    end
  end)
end

---@param pack Pack
---@param target string
---@return LauncherEntry
local function make_entry(pack, target)
  local entry = { name = pack.name, version = pack.version, doc = pack.doc, depends = pack.depends }
  entry.target, entry.loose = target, not pack.depends
  if not entry.loose then
    check(entry)
  end
  return entry
end

---Rescans the bundled packs and the user's mods.
---@param frame LauncherFrame
function launcher_packs.scan(frame)
  if not environment and frame.user then
    local read = errors.collect(settings.read, frame.user .. "launcher.lua") or {}
    choice = { game = read.game, mods = type(read.mods) == "table" and read.mods or {} }
  end
  local old = {}
  for _, entry in ipairs(launcher_packs.all) do
    old[entry.target] = entry
  end
  environment, launcher_packs.all = frame, {}
  for _, name in ipairs(discover.bundled_names(frame.data)) do
    table.insert(launcher_packs.all, make_entry(assert(discover.bundled(frame.data, name)), name))
  end
  for _, found in ipairs(frame.user and discover.all_in_folder(frame.user .. "mods") or {}) do
    local path = found.home.path
    local broken = { name = path:match("[^/]*$"), version = "?", target = path }
    broken.problems = shorten(table.concat(found.problems, "\n"))
    table.insert(launcher_packs.all, found.pack and make_entry(found.pack, path) or broken)
  end
  for _, entry in ipairs(launcher_packs.all) do
    entry.title, entry.game = (old[entry.target] or {}).title, (old[entry.target] or {}).game
  end
end

return launcher_packs
