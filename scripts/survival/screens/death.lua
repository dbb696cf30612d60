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
    local days = ("%d %s"):format(run.days, run.days == 1 and "day" or "days")
    local title = run.days > 0 and "You survived " .. days or "You didn't last a day"
    widgets.label(w // 2, h // 2 - 100, title, { align = "center", scale = 2 })
    widgets.label(
      w // 2,
      h // 2 - 62,
      parts.capital(run.cause),
      { align = "center", color = parts.BAD }
    )
    local record = run.days > run.best and "Your longest yet. "
      or run.best > 0
        and ("Your longest is %d day%s. "):format(run.best, run.best > 1 and "s" or "")
      or ""
    local score = record .. ("%d of %d goals met."):format(goals.count())
    widgets.label(w // 2, h // 2 - 42, score, { align = "center" })
    if fade < 1 then
      return
    end
    local menu = widgets.column(w // 2 - 88, h // 2 + 42, 176)
    if menu:button("Begin again") then
      ui.command("new_run")
    end
    if menu:button(ui.save_status() and "Save and go to title" or "Go to title") then
      ui.leave()
    end
    local kept = "The map shows where your things lie."
    widgets.label(w // 2, menu.y + 6, kept, { align = "center", color = widgets.colors.faint })
    save_error()
  end,
}
