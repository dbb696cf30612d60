-- The death screen.

local goals = require "goals"
local parts = require "hud"
local save_error = require "save_error"
local widgets = require "core:widgets"

---The buttons appear only after the fade, so that a player's last frantic input doesn't press one.
local FADE_SECONDS = 1

local opened_at = 0.0

hud "death" {
  draw = function()
    if world.root.run.over then
      ui.open("death")
    end
  end,
}

screen "death" {
  hides_hud = true,
  closable = false,
  draw = function()
    local run, w, h = world.root.run, draw.size()
    if not run.over then
      return ui.close("death")
    end
    opened_at = ui.just_opened() and ui.time() or opened_at
    local fade = math.min((ui.time() - opened_at) / FADE_SECONDS, 1)
    draw.rect(0, 0, w, h, ("#2a0812%02x"):format(fade * 0xb0 // 1))
    local title = run.days > 0
        and tr.plural("You survived {count} day", "You survived {count} days", run.days)
      or tr("You didn't last a day")
    widgets.label(w // 2, h // 2 - 100, title, { align = "center", scale = 2 })
    widgets.label(
      w // 2,
      h // 2 - 62,
      parts.capital(tr(run.cause)),
      { align = "center", color = parts.BAD }
    )
    local record = run.days > run.best and tr("Your longest yet.")
      or run.best > 0
        and tr.plural("Your longest is {count} day.", "Your longest is {count} days.", run.best)
    local met, all = goals.count()
    local score = (record and record .. " " or "")
      .. tr("{met} of {all} goals met.", { met = met, all = all })
    widgets.label(w // 2, h // 2 - 42, score, { align = "center" })
    if fade < 1 then
      return
    end
    local menu = widgets.column(w // 2 - 104, h // 2 + 42, 208)
    if menu:button(tr("Begin again")) then
      ui.command("new_run")
    end
    if menu:button(ui.save_status() and tr("Save and go to title") or tr("Go to title")) then
      ui.leave()
    end
    local kept = tr("The map shows where your things lie.")
    widgets.label(w // 2, menu.y + 6, kept, { align = "center", color = widgets.colors.faint })
    save_error()
  end,
}
