-- An exported game's dialog of mods. engine/runtime/mod_menu.c is its C half.

local discover = require "packs.discover"
local errors = require "sandbox.errors"
local files = require "files"
local install = require "tools.install"
local mods = require "user.mods"
local sandbox = require "sandbox.environment"
local tr = require "language.tr"

local mod_menu = {}

---The answers that are not a mod's place in `listed`.
local DONE, OPEN_FOLDER = 0, -1

---It has one of the last four fields.
---@class ModMenuRequest: ModFolders
---@field system string
---@field opened? boolean
---@field answer? integer
---@field dropped? string[] the files that were dropped on the window
---@field problem? string why the mods that are on could not be loaded

---@type PlayerMod[]
local listed = {}

---Whether the mods have changed since the dialog opened, or since they last failed to load.
local changed = false

---@param request ModMenuRequest
---@param path string
local function install_file(request, path)
  local pack = files.is_zip(path)
    and errors.collect(discover.in_folder, { path = path, shown = path })
  if pack and mods.is_shipped(request, pack.name) then
    error(('%s: the game already has a pack named "%s"'):format(path, pack.name), 0)
  end
  install.run({ file = path, data = request.data, mods = request.user .. "mods" })
  changed = true
  for _, mod in ipairs(mods.list(request)) do
    if pack and mod.pack.name == pack.name then
      mods.switch(request, mod, true)
    end
  end
end

---@param request ModMenuRequest
---@return string[] problems
local function carry_out(request)
  local problems = {}
  local function attempt(...)
    local _, found = errors.collect(...)
    problems[#problems + 1] = found[1]
  end
  for _, path in ipairs(request.dropped or {}) do
    attempt(install_file, request, path)
  end
  local mod = listed[request.answer]
  if mod then
    attempt(mods.switch, request, mod, not mod.on)
    changed = true
  elseif request.answer == OPEN_FOLDER then
    attempt(files.make_folder, request.user .. "mods")
    changed = true -- the player may put anything there
  elseif request.problem then
    problems[1] = tr("The mods could not be loaded: {why}", { why = request.problem })
    changed = false
  end
  return problems
end

---@param request ModMenuRequest
---@param problems string[]
---@return string
local function describe(request, problems)
  local folder = request.user .. "mods"
  for _, found in ipairs(discover.all_in_folder(folder)) do
    problems[#problems + 1] = not found.pack and found.problems[1] or nil
  end
  local advice = { listed[1] and tr("A change takes you back to the start of the game.") }
  advice[1] = advice[1] or tr("No mods are installed.")
  advice[2] = request.system ~= "web" and tr("To install one, drop its zip on this window.") or nil
  problems[#problems + 1] = table.concat(advice, "\n")
  return (table.concat(problems, "\n\n"):gsub(folder:gsub("%p", "%%%0") .. "/", ""))
end

---@param request ModMenuRequest
---@return QuestionChoice[]
local function list_choices(request)
  local choices = {}
  for i, mod in ipairs(listed) do
    local pack = mod.pack
    local label = pack.name .. (pack.version == "0" and "" or " " .. pack.version)
    label = pack.doc and label .. ": " .. pack.doc or label
    choices[i] = { label = label, answer = i, on = mod.on }
  end
  if request.system ~= "web" then
    choices[#choices + 1] = { label = tr("Open the mods folder"), answer = OPEN_FOLDER }
  end
  choices[#choices + 1] = { label = tr("Done"), answer = DONE }
  return choices
end

---Its texts are deferred messages, as it may open before the player's language is read.
---@param request ModMenuRequest
---@return { question?: Question, restart?: true, open_folder?: string }
function mod_menu.run(request)
  local _ <close> = sandbox.deferring_scope()
  if request.answer == DONE then
    return { restart = changed or nil }
  end
  local problems = carry_out(request)
  listed = mods.list(request)
  local text, choices = describe(request, problems), list_choices(request)
  return {
    question = { title = tr("Mods"), text = text, choices = choices },
    open_folder = request.answer == OPEN_FOLDER and request.user .. "mods" or nil,
  }
end

return mod_menu
