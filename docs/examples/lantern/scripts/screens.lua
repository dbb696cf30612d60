local control_names = require "core:control_names"
local widgets = require "core:widgets"

font "lantern" { file = "font.fnt" }
patch.dialogue_box "default" { frame = "panel.png", border = 8, width = 304, blip = "blip" }
patch.screen "core_pause" { enabled = true }

hud "status" {
  draw = function()
    for _, hero in ipairs(world.query("hero")) do
      for i = 1, world.root.quest.hearts do
        local x = hero.controller.player == 1 and 12 * i - 8 or 317 - 12 * i
        draw.image(x, 4, i <= hero.health.hearts and "heart.png" or "heart_empty.png")
      end
    end
    if world.name() == "lantern:village" and #world.query("sequence") == 0 then
      local key = control_names.of("strike", ui.scheme())[1] or "?"
      widgets.label(4, 166, tr("{key}: sword", { key = key }))
    end
    if world.root.quest.key then draw.image(4, 17, "key.png") end
  end,
}

screen "ending" {
  modal = true,
  closable = false,
  hides_hud = true,
  draw = function()
    draw.rect(0, 122, 320, 58, "#1a1428c0")
    draw.text(160, 124, tr("The flame is home"), { align = "center", color = "#ffd84f", scale = 2 })
    if widgets.button(100, 153, 120, tr("The end")) then ui.leave() end
  end,
}
