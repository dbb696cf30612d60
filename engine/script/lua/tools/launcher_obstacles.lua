-- Explains in a player's words why a mod cannot be used: a missing dependency, a wrong version, a
-- conflict, or a second copy. Each explanation comes with its fix, if the launcher can make one.

local files = require "files"
local launcher_choice = require "tools.launcher_choice"
local launcher_packs = require "tools.launcher_packs"
local tr = require "language.tr"
local versions = require "packs.versions"

local launcher_obstacles = {}

local RANGES = {
  [">="] = tr.mark("{name} {version} or later"),
  [">"] = tr.mark("a version of {name} after {version}"),
  ["<="] = tr.mark("{name} {version} or earlier"),
  ["<"] = tr.mark("a version of {name} before {version}"),
  ["="] = "{name} {version}",
}

---@class Obstacle
---@field text string
---@field fix? Fix

---@class Fix
---@field label string
---@field action "on"|"off"|"remove"
---@field mod LauncherEntry

---@alias EntrySet table<LauncherEntry, boolean?>

---@param name string
---@return string
local function display_name(name)
  local entry = launcher_packs.named[name]
  return entry and entry.title or ('"%s"'):format(name)
end

---@param constraint Constraint
---@return string
local function describe(constraint)
  local range = RANGES[constraint.operator] or "{name}"
  return tr(range, { name = display_name(constraint.name), version = constraint.version })
end

---@param entry LauncherEntry
---@param set? EntrySet
---@return EntrySet set with `entry` and all that it needs
local function add_with_dependencies(entry, set)
  set = set or {}
  for _, needed in ipairs(launcher_packs.with_dependencies(entry)) do
    set[needed] = true
  end
  return set
end

---@param mod LauncherEntry
---@param action "on"|"off"
---@return Fix
local function switch(mod, action)
  local label = action == "on" and tr("Switch on {name}", mod) or tr("Switch off {name}", mod)
  return { label = label, action = action, mod = mod }
end

---The fix that switches `other` off for the sake of `mod`, unless `mod` or the game needs it.
---@param mod LauncherEntry
---@param other LauncherEntry
---@return Fix?
local function switch_off_for(mod, other)
  local needed = add_with_dependencies(mod, add_with_dependencies(assert(launcher_choice.game())))
  return not needed[other] and switch(other, "off") or nil
end

---@param mod LauncherEntry
---@param constraint Constraint
---@param other LauncherEntry
---@return string
local function explain_version(mod, constraint, other)
  local order = versions.compare(other.version, assert(constraint.version))
  local too_old = order < 0 or order == 0 and constraint.operator == ">"
  local advice = not too_old and tr("Look for a newer {name}.", { name = display_name(mod.name) })
    or other.source == "bundled" and tr("Update Loam to get it.")
    or tr("Get that version, and drop its zip on this window.")
  local held = other.version == "0" and tr("yours has no version")
    or tr("you have {version}", other)
  local values = { pack = describe(constraint), held = held }
  local problem = constraint.field == "optional"
      and tr("Can be used only with {pack}, but {held}.", values)
    or tr("Needs {pack}, but {held}.", values)
  return problem .. " " .. advice
end

---@param mod LauncherEntry
---@param constraint Constraint one of the mod's own
---@param loaded EntrySet
---@return Obstacle?
local function check_constraint(mod, constraint, loaded)
  local other = launcher_packs.named[constraint.name]
  local required = constraint.field == "depends"
  if not other or other.damaged then
    local text = other
        and tr.mark("Needs {pack}, which is damaged. Get it, and drop its zip on this window.")
      or tr.mark("Needs {pack}, which is not installed. Get it, and drop its zip on this window.")
    return required and { text = tr(text, { pack = describe(constraint) }) } or nil
  elseif other == mod or not (required or loaded[other]) then
    return nil
  elseif versions.forbids(constraint, other.version) then
    local text = constraint.field ~= "conflicts" and explain_version(mod, constraint, other)
      or tr("Cannot be used with {pack}.", { pack = describe(constraint) })
    return { text = text, fix = switch_off_for(mod, other) }
  elseif not loaded[other] and other.source ~= "bundled" and not other.title then
    local text = tr("Needs {pack}, which is switched off.", { pack = display_name(other.name) })
    return { text = text, fix = switch(other, "on") }
  end
end

---@param mod LauncherEntry
---@param loaded EntrySet
---@return Obstacle[]
local function check_constraints(mod, loaded)
  local found = {}
  for _, constraint in ipairs(mod.constraints) do
    found[#found + 1] = check_constraint(mod, constraint, loaded)
  end
  return found
end

---@param mod LauncherEntry
---@param other LauncherEntry
---@return boolean
local function declares_conflict(mod, other)
  for _, constraint in ipairs(mod.constraints) do
    local applies = constraint.field == "conflicts" and constraint.name == other.name
    if applies and mod ~= other and versions.forbids(constraint, other.version) then
      return true
    end
  end
  return false
end

---@param mod LauncherEntry
---@return Obstacle
local function explain_copy(mod)
  local used = assert(mod.hidden_by)
  local text = used.source == "bundled" and tr("Not used: a part of Loam has the same name.")
    or tr(
      'Not used: "{file}" is another copy of this mod.',
      { file = select(2, files.split(used.target)) }
    )
  return { text = text, fix = { label = tr("Remove this copy"), action = "remove", mod = mod } }
end

---@param mod LauncherEntry
---@param loaded EntrySet the game, what it needs, and the mods that are on
---@return Obstacle[]
local function find_for(mod, loaded)
  if mod.hidden_by then
    return { explain_copy(mod) }
  end

  -- A mod that is off shows only what would stop it even if every other mod were off.
  local on = loaded[mod]
  loaded = on and loaded
    or add_with_dependencies(mod, add_with_dependencies(assert(launcher_choice.game())))
  local found = check_constraints(mod, loaded)
  for _, other in ipairs(launcher_packs.all) do
    if loaded[other] and declares_conflict(other, mod) and not declares_conflict(mod, other) then
      local text = tr("Cannot be used with {pack}.", { pack = display_name(other.name) })
      found[#found + 1] = { text = text, fix = switch_off_for(mod, other) }
    end
  end
  for _, needed in ipairs(launcher_packs.with_dependencies(mod)) do
    if not found[1] and check_constraints(needed, loaded)[1] then
      local text =
        tr("Needs {pack}, which cannot be used yet.", { pack = display_name(needed.name) })
      found[1] = { text = text }
    end
  end
  if found[1] and not found[1].fix and launcher_choice.is_on(mod) then
    found[1].fix = switch(mod, "off")
  end
  return found
end

---@class Obstacles
---@field of table<LauncherEntry, Obstacle[]> for each mod of the chosen game
---@field blocking? LauncherEntry the first mod that is on and has an obstacle

---The last result, and the sum of the revisions that it was found for.
local obstacles, revision = { of = {} }, -1

---@return Obstacles
function launcher_obstacles.find()
  if revision == launcher_packs.revision + launcher_choice.revision then
    return obstacles
  end
  obstacles, revision = { of = {} }, launcher_packs.revision + launcher_choice.revision
  local game, mods = launcher_choice.game(), launcher_choice.mods()
  local loaded = game and add_with_dependencies(game) or {}
  for _, mod in ipairs(mods) do
    loaded[mod] = loaded[mod] or launcher_choice.is_on(mod)
  end
  for _, mod in ipairs(mods) do
    obstacles.of[mod] = find_for(mod, loaded)
    obstacles.blocking = obstacles.blocking or loaded[mod] and obstacles.of[mod][1] and mod or nil
  end
  return obstacles
end

return launcher_obstacles
