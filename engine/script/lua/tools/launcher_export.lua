-- The launcher's Export button: writes the chosen game, with the mods that are on, as a zip.

local files = require "files"
local launcher_choice = require "tools.launcher_choice"
local launcher_jobs = require "tools.launcher_jobs"
local launcher_packs = require "tools.launcher_packs"
local tr = require "language.tr"
local zipped = require "packs.zipped"

local launcher_export = {}

local SYSTEMS = {
  { name = "web", label = tr.mark("For the browser") },
  { name = "windows", label = tr.mark("For Windows") },
  { name = "linux", label = tr.mark("For Linux") },
}

launcher_export.running = false

---@param game LauncherEntry
---@return Question
function launcher_export.question(game)
  local choices = {}
  for i, system in ipairs(SYSTEMS) do
    choices[i] = { label = system.label, answer = i }
  end
  choices[#choices + 1] = { label = tr("Cancel"), answer = 0 }
  return {
    title = tr('Export "{name}"', { name = game.title }),
    text = tr("This makes a zip that plays without Loam, with the mods that are on."),
    choices = choices,
  }
end

---@param answer integer to the question
---@param user string the user's folder, ending with a slash
---@param notify fun(notice: Notice)
function launcher_export.start(answer, user, notify)
  local system, game = SYSTEMS[answer], assert(launcher_choice.game())
  if not system then
    return
  end
  local made, why = pcall(files.make_folder, user .. "exports")
  if not made then
    return notify({ text = tostring(why), failed = true })
  end
  local path = ("%sexports/%s-%s.zip"):format(user, zipped.file_name(game.name), system.name)
  launcher_export.running = true
  notify({ text = tr("Exporting {name}...", { name = game.title }) })
  local command = launcher_choice.command("export", "--for", system.name, "-o", path)
  launcher_jobs.start(command, function(result)
    launcher_export.running = false
    notify(
      result.status == 0 and { text = tr("Exported to {path}", { path = path }) }
        or { text = launcher_packs.shorten(result.errors), failed = true }
    )
  end)
end

return launcher_export
