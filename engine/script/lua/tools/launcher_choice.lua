-- The player's choice in the launcher: a game, and the mods that are on for each game. It is kept
-- in the user folder by the packs' names, so it survives an update that renames a pack's file.

local errors = require "sandbox.errors"
local launcher_packs = require "tools.launcher_packs"
local settings = require "user.settings"

local launcher_choice = {}

---The name of the game, and for each game a set of the names of its mods that are on.
local choice = { mods = {} }

---@type string?
local path

---Counts the changes to the choice.
launcher_choice.revision = 0

---@param file string where the choice is kept
function launcher_choice.read(file)
  local read = errors.collect(settings.read, file) or {}
  path, choice = file, { game = read.game, mods = type(read.mods) == "table" and read.mods or {} }
end

local function save()
  if path then
    errors.collect(settings.write, { path = path, values = choice })
  end
  launcher_choice.revision = launcher_choice.revision + 1
end

---@return LauncherEntry?
function launcher_choice.game()
  local games = launcher_packs.games()
  for _, entry in ipairs(games) do
    if entry.name == choice.game then
      return entry
    end
  end
  return games[1]
end

---@param game LauncherEntry
function launcher_choice.choose(game)
  choice.game = game.name
  save()
end

---Lists the mods to show under the chosen game.
---@return LauncherEntry[]
function launcher_choice.mods()
  local game = launcher_choice.game()
  return game and launcher_packs.mods_of(game) or {}
end

---@return table<string, boolean?>
local function switches()
  local name = assert(launcher_choice.game()).name
  choice.mods[name] = type(choice.mods[name]) == "table" and choice.mods[name] or {}
  return choice.mods[name]
end

---Whether a mod is on by default. Only the mod that the editor saves into is.
---@param mod LauncherEntry
---@return boolean
local function starts_on(mod)
  return mod.name == "my-" .. assert(launcher_choice.game()).name
end

---@param mod LauncherEntry
---@return boolean
function launcher_choice.is_on(mod)
  local chosen = switches()[mod.name]
  return not mod.hidden_by and (chosen == true or chosen == nil and starts_on(mod))
end

---@param mod LauncherEntry
---@param other LauncherEntry
---@return boolean
local function needs(mod, other)
  for _, needed in ipairs(launcher_packs.with_dependencies(mod)) do
    if needed == other then
      return true
    end
  end
  return false
end

---Switching a mod on also switches on the mods that it needs. Switching it off also switches off
---the mods that need it.
---@param mod LauncherEntry
---@param on boolean
function launcher_choice.switch(mod, on)
  for _, other in ipairs(launcher_choice.mods()) do
    local follows = on and needs(mod, other) or not on and needs(other, mod)
    if follows and not other.hidden_by then
      switches()[other.name] = on
      if on == starts_on(other) then
        switches()[other.name] = nil
      end
    end
  end
  save()
end

---Forgets, for every game, whether a mod was on.
---@param name string
function launcher_choice.forget(name)
  for _, names in pairs(choice.mods) do
    if type(names) == "table" then
      names[name] = nil
    end
  end
  save()
end

---The arguments that run a subcommand on the chosen game and mods.
---@param subcommand string
---@param ... string
---@return string[]
function launcher_choice.command(subcommand, ...)
  local game = assert(launcher_choice.game())
  local arguments = { subcommand, "--game", game.target, ... }
  for _, mod in ipairs(launcher_choice.mods()) do
    arguments[#arguments + 1] = launcher_choice.is_on(mod) and "--mod=" .. mod.target or nil
  end
  return launcher_packs.add_needed_examples(arguments, game)
end

return launcher_choice
