-- A trial run of the launcher's chosen game and mods, which gives their errors and a screenshot.

local launcher_choice = require "tools.launcher_choice"
local launcher_jobs = require "tools.launcher_jobs"
local launcher_packs = require "tools.launcher_packs"

local launcher_preview = {}

---@class Preview
---@field game? LauncherEntry
---@field revision? integer of the choice
---@field picture? integer
---@field finished? boolean
---@field failed? boolean
---@field message? string its errors, or else its warnings
---@field dump? table what `loam check --dump` printed

---@type Preview
launcher_preview.current = {}

---A mod with no pack.lua is for any game, so it is checked with the chosen one.
---@param game LauncherEntry
local function check_loose_mods(game)
  for _, mod in ipairs(launcher_choice.mods()) do
    if mod.loose then
      local arguments = { "check", "--game", game.target, mod.target }
      launcher_jobs.queue(launcher_packs.add_needed_examples(arguments, game), function(result)
        mod.problems = result.status ~= 0 and launcher_packs.shorten(result.errors) or nil
      end)
    end
  end
end

---@param preview Preview
---@param result ProcessResult
local function record(preview, result)
  preview.failed = result.status ~= 0
  if result.errors ~= "" and (preview.failed or not preview.message) then
    preview.message = launcher_packs.shorten(result.errors)
  end
end

---@param preview Preview
---@param screenshot string
local function run(preview, screenshot)
  local play = launcher_choice.command("play", "--headless", "--ticks=30", "--size=960x540")
  table.insert(play, "--screenshot=" .. screenshot)
  launcher_jobs.queue(launcher_choice.command("check", "--dump"), function(checked)
    record(preview, checked)
    preview.dump = checked.json
    if preview == launcher_preview.current and not preview.failed then
      launcher_jobs.queue(play, function(played)
        record(preview, played)
        preview.picture = played.picture

        -- There is one image for screenshots, so a trial that ends late replaces a newer one's.
        if preview ~= launcher_preview.current and launcher_preview.current.finished then
          launcher_preview.current = {}
        end
        preview.finished = true
      end)
    end
  end)
end

---Call each frame. Starts a new trial run if the choice or the packs have changed.
---@param screenshot string the path that a child process writes its screenshot to
---@param blocked boolean whether the choice is already known not to load
function launcher_preview.update(screenshot, blocked)
  local old, game = launcher_preview.current, launcher_choice.game()
  if not game or old.game == game and old.revision == launcher_choice.revision then
    return
  end
  local preview = { game = game, revision = launcher_choice.revision, failed = blocked }
  preview.picture = old.game and old.game.name == game.name and old.picture or nil
  launcher_preview.current = preview
  if old.game ~= game then
    check_loose_mods(game)
  end
  if not blocked then
    run(preview, screenshot)
  end
end

return launcher_preview
